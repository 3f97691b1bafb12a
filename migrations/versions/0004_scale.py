"""Counts that need no scan, an index by camera, and the collections in Milvus."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    for name in ("crops", "identities"):
        op.add_column(
            "galleries", sa.Column(name, sa.BigInteger(), nullable=False, server_default="0")
        )
        count = f"SELECT count(*) FROM {name} WHERE gallery_id = galleries.id"
        op.execute(f"UPDATE galleries SET {name} = ({count})")
    op.create_index(
        "crops_gallery_id_camera_seen_at_id_ix", "crops", ["gallery_id", "camera", "seen_at", "id"]
    )
    op.add_column("generations", sa.Column("collection", sa.Text(), nullable=True))
    op.create_table(
        "collections",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("gallery_id", Id, nullable=False),
        sa.PrimaryKeyConstraint("name", name="collections_pk"),
    )
