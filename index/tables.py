"""The SQL tables, as the latest migration leaves them."""

from datetime import UTC, datetime, timedelta

import numpy as np
import sqlalchemy as sa

from .records import DEFAULT_RATE, Vectors

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)
STORED = np.dtype("<f2")
# A crop's role. `identify` keeps some sightings for matching. Others are spare, or stray frames.
ENROLLED, KEPT, SPARE, STRAY = range(4)


def to_microseconds(time: datetime) -> int:
    """Times are stored as integers, since SQLite would drop their zone."""
    return (time - EPOCH) // MICROSECOND


def from_microseconds(count: int) -> datetime:
    return EPOCH + count * MICROSECOND


def to_blobs(vectors: Vectors) -> list[bytes]:
    return [vector.tobytes() for vector in vectors.astype(STORED)]


def from_blobs(blobs: list[bytes], dimensions: int) -> Vectors:
    return np.frombuffer(b"".join(blobs), STORED).reshape(-1, dimensions)


# SQLite counts rows only in a column of type INTEGER, which holds 64 bits there.
Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

metadata = sa.MetaData(
    naming_convention={
        "pk": "%(table_name)s_pk",
        "fk": "%(table_name)s_%(column_0_name)s_fk",
        "uq": "%(table_name)s_%(column_0_N_name)s_uq",
        "ix": "%(table_name)s_%(column_0_N_name)s_ix",
    }
)


def _owner(table: str, name: str, *, primary_key: bool = False) -> sa.Column[int]:
    """A reference to a row that takes this one with it when it is deleted."""
    reference = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, Id, reference, nullable=False, primary_key=primary_key)


models = sa.Table(
    "models",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("dimensions", sa.Integer, nullable=False),
    sa.Column("scales", sa.JSON, nullable=False, server_default="[1]"),
    sa.Column("strangers", sa.JSON, nullable=False, server_default="[0.7, 0.9]"),
)

# Apart from `models`, so that reading a model's row never walks through megabytes.
model_archives = sa.Table(
    "model_archives",
    metadata,
    sa.Column(
        "model_id", sa.Text, sa.ForeignKey("models.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("archive", sa.LargeBinary, nullable=False),
)

galleries = sa.Table(
    "galleries",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("name", sa.Text, nullable=False, unique=True),
    sa.Column("keep_images", sa.Boolean, nullable=False),
    # The counter that numbers the change log. Every write locks this row.
    sa.Column("last_change", sa.BigInteger, nullable=False),
    # Null only inside the transaction that creates the gallery.
    sa.Column("generation_id", Id),
    sa.Column("lease_holder", sa.Text),
    sa.Column("lease_until", sa.BigInteger),
    # The model that cuts the streams, if they are `parts`.
    sa.Column("parser_id", sa.Text),
    sa.Column("false_match_rate", sa.Double, nullable=False, server_default=str(DEFAULT_RATE)),
    sa.Column("track_seconds", sa.Double, nullable=False, server_default="300"),
    sa.Column("retention_seconds", sa.Double, nullable=False, server_default="0"),
    # How many it holds, since counting a million rows takes a while.
    sa.Column("crops", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("identities", sa.BigInteger, nullable=False, server_default="0"),
    sqlite_autoincrement=True,
)

identities = sa.Table(
    "identities",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("public_id", sa.Text, nullable=False, unique=True),
    _owner("galleries", "gallery_id"),
    sa.Column("name", sa.Text, nullable=False),
    sa.UniqueConstraint("gallery_id", "name"),
    sa.Index(None, "gallery_id", "id"),
    sqlite_autoincrement=True,
)

crops = sa.Table(
    "crops",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("public_id", sa.Text, nullable=False, unique=True),
    _owner("galleries", "gallery_id"),
    sa.Column("identity_id", Id, sa.ForeignKey("identities.id")),
    sa.Column("camera", sa.Text),
    sa.Column("track", sa.Text),
    sa.Column("captured_at", sa.BigInteger),
    sa.Column("enrolled_at", sa.BigInteger, nullable=False),
    # The first of those two that is set: the order of listings.
    sa.Column("seen_at", sa.BigInteger, nullable=False),
    sa.Column("metadata", sa.JSON, nullable=False),
    sa.Column("role", sa.SmallInteger, nullable=False, server_default="0"),
    sa.Column("reference", sa.Text),
    # When its track came into view, unless a user has said who that track is.
    sa.Column("since", sa.BigInteger),
    sa.Index(None, "gallery_id", "reference", unique=True),
    sa.Index(None, "gallery_id", "id"),
    sa.Index(None, "gallery_id", "seen_at", "id"),
    sa.Index(None, "gallery_id", "camera", "seen_at", "id"),
    sa.Index(None, "gallery_id", "track", "camera", "seen_at"),
    sa.Index(None, "identity_id", "seen_at", "id"),
    sqlite_autoincrement=True,
)

images = sa.Table(
    "images",
    metadata,
    _owner("crops", "crop_id", primary_key=True),
    sa.Column("image", sa.LargeBinary, nullable=False),
)

embeddings = sa.Table(
    "embeddings",
    metadata,
    _owner("crops", "crop_id", primary_key=True),
    sa.Column("model_id", sa.Text, sa.ForeignKey("models.id"), primary_key=True),
    sa.Column("vector", sa.LargeBinary, nullable=False),
    sa.Column("parts", sa.LargeBinary),
)

# The crops that each write touched. It holds integers alone, so it may outlive them.
changes = sa.Table(
    "changes",
    metadata,
    _owner("galleries", "gallery_id", primary_key=True),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("crop_id", Id, primary_key=True),
)

projections = sa.Table(
    "projections",
    metadata,
    sa.Column("id", Id, primary_key=True),
    _owner("galleries", "gallery_id"),
    sa.Column("matrix", sa.LargeBinary, nullable=False),
    sqlite_autoincrement=True,
)

short_vectors = sa.Table(
    "short_vectors",
    metadata,
    _owner("crops", "crop_id", primary_key=True),
    _owner("projections", "projection_id", primary_key=True),
    sa.Column("vector", sa.LargeBinary, nullable=False),
)

adaptations = sa.Table(
    "adaptations",
    metadata,
    sa.Column("id", Id, primary_key=True),
    _owner("galleries", "gallery_id"),
    sa.Column("report", sa.JSON, nullable=False),
    sa.Column("archive", sa.LargeBinary, nullable=False),
    sqlite_autoincrement=True,
)

# The share of an identity's crops that a stream calls by another's name, or by its own.
confusions = sa.Table(
    "confusions",
    metadata,
    _owner("identities", "named_id", primary_key=True),
    sa.Column("stream", sa.SmallInteger, primary_key=True),
    _owner("identities", "identity_id", primary_key=True),
    sa.Column("share", sa.Double, nullable=False),
    sa.Index(None, "identity_id"),
)

generations = sa.Table(
    "generations",
    metadata,
    sa.Column("id", Id, primary_key=True),
    _owner("galleries", "gallery_id"),
    sa.Column("model_id", sa.Text, sa.ForeignKey("models.id"), nullable=False),
    sa.Column("projection_id", Id, sa.ForeignKey("projections.id")),
    # The last change that it covers.
    sa.Column("change", sa.BigInteger, nullable=False),
    # How many crops the gallery had when the projection was fitted, and its changes since.
    sa.Column("fitted_on", sa.BigInteger, nullable=False),
    sa.Column("changes_since_fit", sa.BigInteger, nullable=False),
    sa.Column("adaptation_id", Id),
    sa.Column("study", sa.JSON, nullable=False, server_default="{}"),
    sa.Column("changes_since_study", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("collection", sa.Text),
    sqlite_autoincrement=True,
)

# Those that may exist in Milvus. A row outlives its gallery until the collection has been dropped.
collections = sa.Table(
    "collections",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("gallery_id", Id, nullable=False),
)

keys = sa.Table(
    "keys",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text),
    sa.Column("digest", sa.Text, nullable=False, unique=True),
    sa.Column("scopes", sa.JSON, nullable=False),
    sa.Column("galleries", sa.JSON, nullable=False),
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.Column("revoked_at", sa.BigInteger),
)

# This and the next name their gallery, since they must outlive it.
audit = sa.Table(
    "audit",
    metadata,
    sa.Column("id", Id, primary_key=True),
    sa.Column("at", sa.BigInteger, nullable=False),
    sa.Column("key", sa.Text, nullable=False),
    sa.Column("action", sa.Text, nullable=False),
    sa.Column("gallery", sa.Text),
    sa.Column("subject", sa.Text),
    sa.Column("status", sa.SmallInteger),
    sa.Column("request_id", sa.Text),
    sa.Column("erased", sa.BigInteger),
    sa.Column("times", sa.Integer, nullable=False),
    sa.Index(None, "at", "id"),
    sqlite_autoincrement=True,
)

replays = sa.Table(
    "replays",
    metadata,
    sa.Column("ticket", sa.Text, primary_key=True),
    sa.Column("request", sa.Text, nullable=False),
    sa.Column("gallery", sa.Text),
    sa.Column("at", sa.BigInteger, nullable=False, index=True),
    sa.Column("outline", sa.Text),
)

# Always empty. It is written to only to learn whether the database takes writes.
probes = sa.Table("probes", metadata, sa.Column("filler", sa.LargeBinary, nullable=False))
