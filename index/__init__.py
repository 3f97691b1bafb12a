"""Galleries: SQL records, the FAISS index derived from them, and search. It knows no pixels."""

from .answers import AdaptationReport, Comparison, Curve, Duplicate, Match, Ranking, Sighting
from .errors import GalleryError
from .galleries import Galleries
from .gallery import Gallery
from .options import SearchOptions
from .records import Crop, Filters, Identity, NewCrop, Page, Preferences, Query, Receipt, Summary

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
