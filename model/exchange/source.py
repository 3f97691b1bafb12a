"""What every import has in common: a file that came from elsewhere, and perhaps some crops."""

import hashlib
from pathlib import Path

from pydantic import JsonValue

from .. import datasets
from ..architecture import Architecture
from ..images import Pixels
from ..training.packaging import sample_of

IMPORTED_TERMS = "The terms of the file that it was imported from apply."


def provenance(file: Path) -> dict[str, JsonValue]:
    return {"source": file.name, "sha256": hashlib.sha256(file.read_bytes()).hexdigest()}


def sample_in(crops: Path | None, architecture: Architecture) -> Pixels | None:
    """Fitting ranges takes no labels, so any folder of images will do."""
    return None if crops is None else sample_of(datasets.image_files(crops), architecture)
