"""Verdicts, sightings, adaptations, part streams and confusion tables."""

import io
import json
import zipfile

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    for table, name, kind, default in (
        ("models", "scales", sa.JSON(), "[1]"),
        ("models", "strangers", sa.JSON(), "[0.7, 0.9]"),
        ("galleries", "parser_id", sa.Text(), None),
        ("galleries", "false_match_rate", sa.Double(), "0.01"),
        ("galleries", "track_seconds", sa.Double(), "300"),
        ("crops", "role", sa.SmallInteger(), "0"),
        ("crops", "reference", sa.Text(), None),
        ("crops", "since", sa.BigInteger(), None),
        ("embeddings", "parts", sa.LargeBinary(), None),
        ("generations", "adaptation_id", Id, None),
        ("generations", "study", sa.JSON(), "{}"),
        ("generations", "changes_since_study", sa.BigInteger(), "0"),
    ):
        op.add_column(
            table, sa.Column(name, kind, nullable=default is None, server_default=default)
        )
    op.create_index(
        "crops_gallery_id_reference_ix", "crops", ["gallery_id", "reference"], unique=True
    )
    op.create_index(
        "crops_gallery_id_track_camera_seen_at_ix",
        "crops",
        ["gallery_id", "track", "camera", "seen_at"],
    )
    op.create_table(
        "adaptations",
        sa.Column("id", Id, nullable=False),
        sa.Column("gallery_id", Id, nullable=False),
        sa.Column("report", sa.JSON(), nullable=False),
        sa.Column("archive", sa.LargeBinary(), nullable=False),
        _owned("adaptations", "gallery_id", "galleries"),
        sa.PrimaryKeyConstraint("id", name="adaptations_pk"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "confusions",
        sa.Column("named_id", Id, nullable=False),
        sa.Column("stream", sa.SmallInteger(), nullable=False),
        sa.Column("identity_id", Id, nullable=False),
        sa.Column("share", sa.Double(), nullable=False),
        _owned("confusions", "named_id", "identities"),
        _owned("confusions", "identity_id", "identities"),
        sa.PrimaryKeyConstraint("named_id", "stream", "identity_id", name="confusions_pk"),
    )
    op.create_index("confusions_identity_id_ix", "confusions", ["identity_id"])
    # No gallery has been studied yet, so all that it has ever had counts as a change.
    op.execute(
        "UPDATE generations SET changes_since_study = "
        "(SELECT count(*) FROM crops WHERE crops.gallery_id = generations.gallery_id)"
    )
    _copy_scales()


def _owned(table: str, column: str, owner: str) -> sa.ForeignKeyConstraint:
    name = f"{table}_{column}_fk"
    return sa.ForeignKeyConstraint([column], [f"{owner}.id"], name=name, ondelete="CASCADE")


def _copy_scales() -> None:
    """Out of the copy of each model, unless it is a program's own and so has no pyramid."""
    connection = op.get_bind()
    models = sa.table("models", sa.column("id"), sa.column("scales", sa.JSON()))
    for model, packed in connection.execute(sa.text("SELECT * FROM model_archives")).all():
        manifest = zipfile.is_zipfile(file := io.BytesIO(packed)) and zipfile.Path(
            file, "model.json"
        )
        if manifest and manifest.exists():
            scales = json.loads(manifest.read_bytes())["architecture"]["scales"]
            connection.execute(models.update().where(models.c.id == model).values(scales=scales))
