"""Galleries: SQL records, the FAISS index derived from them, and search. It knows no pixels."""

from importlib import import_module
from typing import TYPE_CHECKING

from .answers import AdaptationReport, Comparison, Curve, Duplicate, Match, Ranking, Sighting
from .errors import GalleryError
from .options import SearchOptions
from .records import Crop, Filters, Identity, NewCrop, Page, Preferences, Query, Receipt, Summary

if TYPE_CHECKING:
    from .galleries import Galleries
    from .gallery import Gallery
else:

    def __getattr__(name: str) -> type:
        """These two bring SQLAlchemy and FAISS, which a client of the service does without."""
        if name not in ("Galleries", "Gallery"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".{name.lower()}", __name__), name)


__all__ = [
    "AdaptationReport",
    "Comparison",
    "Crop",
    "Curve",
    "Duplicate",
    "Filters",
    "Galleries",
    "Gallery",
    "GalleryError",
    "Identity",
    "Match",
    "NewCrop",
    "Page",
    "Preferences",
    "Query",
    "Ranking",
    "Receipt",
    "SearchOptions",
    "Sighting",
    "Summary",
]
