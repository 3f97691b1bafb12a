"""Galleries, their crops and vectors, the change log and generations."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "galleries",
        sa.Column("id", Id, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("keep_images", sa.Boolean(), nullable=False),
        sa.Column("last_change", sa.BigInteger(), nullable=False),
        sa.Column("generation_id", Id, nullable=True),
        sa.Column("lease_holder", sa.Text(), nullable=True),
        sa.Column("lease_until", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("galleries_pk")),
        sa.UniqueConstraint("name", name=op.f("galleries_name_uq")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "models",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("dimensions", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("models_pk")),
    )
    op.create_table(
        "changes",
        sa.Column("gallery_id", Id, nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("crop_id", Id, nullable=False),
        sa.ForeignKeyConstraint(
            ["gallery_id"], ["galleries.id"], name=op.f("changes_gallery_id_fk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("gallery_id", "number", "crop_id", name=op.f("changes_pk")),
    )
    op.create_table(
        "identities",
        sa.Column("id", Id, nullable=False),
        sa.Column("public_id", sa.Text(), nullable=False),
        sa.Column("gallery_id", Id, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["gallery_id"],
            ["galleries.id"],
            name=op.f("identities_gallery_id_fk"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("identities_pk")),
        sa.UniqueConstraint("gallery_id", "name", name=op.f("identities_gallery_id_name_uq")),
        sa.UniqueConstraint("public_id", name=op.f("identities_public_id_uq")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("identities_gallery_id_id_ix"), "identities", ["gallery_id", "id"])
    op.create_table(
        "model_archives",
        sa.Column("model_id", sa.Text(), nullable=False),
        sa.Column("archive", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["model_id"], ["models.id"], name=op.f("model_archives_model_id_fk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("model_id", name=op.f("model_archives_pk")),
    )
    op.create_table(
        "projections",
        sa.Column("id", Id, nullable=False),
        sa.Column("gallery_id", Id, nullable=False),
        sa.Column("matrix", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["gallery_id"],
            ["galleries.id"],
            name=op.f("projections_gallery_id_fk"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("projections_pk")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "crops",
        sa.Column("id", Id, nullable=False),
        sa.Column("public_id", sa.Text(), nullable=False),
        sa.Column("gallery_id", Id, nullable=False),
        sa.Column("identity_id", Id, nullable=True),
        sa.Column("camera", sa.Text(), nullable=True),
        sa.Column("track", sa.Text(), nullable=True),
        sa.Column("captured_at", sa.BigInteger(), nullable=True),
        sa.Column("enrolled_at", sa.BigInteger(), nullable=False),
        sa.Column("seen_at", sa.BigInteger(), nullable=False),
        sa.Column("metadata", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["gallery_id"], ["galleries.id"], name=op.f("crops_gallery_id_fk"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["identity_id"], ["identities.id"], name=op.f("crops_identity_id_fk")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("crops_pk")),
        sa.UniqueConstraint("public_id", name=op.f("crops_public_id_uq")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("crops_gallery_id_id_ix"), "crops", ["gallery_id", "id"])
    op.create_index(
        op.f("crops_gallery_id_seen_at_id_ix"), "crops", ["gallery_id", "seen_at", "id"]
    )
    op.create_index(
        op.f("crops_identity_id_seen_at_id_ix"), "crops", ["identity_id", "seen_at", "id"]
    )
    op.create_table(
        "generations",
        sa.Column("id", Id, nullable=False),
        sa.Column("gallery_id", Id, nullable=False),
        sa.Column("model_id", sa.Text(), nullable=False),
        sa.Column("projection_id", Id, nullable=True),
        sa.Column("change", sa.BigInteger(), nullable=False),
        sa.Column("fitted_on", sa.BigInteger(), nullable=False),
        sa.Column("changes_since_fit", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["gallery_id"],
            ["galleries.id"],
            name=op.f("generations_gallery_id_fk"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(["model_id"], ["models.id"], name=op.f("generations_model_id_fk")),
        sa.ForeignKeyConstraint(
            ["projection_id"], ["projections.id"], name=op.f("generations_projection_id_fk")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("generations_pk")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "embeddings",
        sa.Column("crop_id", Id, nullable=False),
        sa.Column("model_id", sa.Text(), nullable=False),
        sa.Column("vector", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["crop_id"], ["crops.id"], name=op.f("embeddings_crop_id_fk"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["model_id"], ["models.id"], name=op.f("embeddings_model_id_fk")),
        sa.PrimaryKeyConstraint("crop_id", "model_id", name=op.f("embeddings_pk")),
    )
    op.create_table(
        "images",
        sa.Column("crop_id", Id, nullable=False),
        sa.Column("image", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["crop_id"], ["crops.id"], name=op.f("images_crop_id_fk"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("crop_id", name=op.f("images_pk")),
    )
    op.create_table(
        "short_vectors",
        sa.Column("crop_id", Id, nullable=False),
        sa.Column("projection_id", Id, nullable=False),
        sa.Column("vector", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["crop_id"], ["crops.id"], name=op.f("short_vectors_crop_id_fk"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["projection_id"],
            ["projections.id"],
            name=op.f("short_vectors_projection_id_fk"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("crop_id", "projection_id", name=op.f("short_vectors_pk")),
    )
