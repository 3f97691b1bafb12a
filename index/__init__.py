"""Galleries: SQL records, the FAISS index derived from them, and search. It knows no pixels."""

from .errors import GalleryError
from .galleries import Galleries
from .gallery import Gallery
from .records import Crop, Filters, Identity, Match, NewCrop, Page, Receipt, Summary
from .search import SearchOptions

__all__ = [
    "Crop",
    "Filters",
    "Galleries",
    "Gallery",
    "GalleryError",
    "Identity",
    "Match",
    "NewCrop",
    "Page",
    "Receipt",
    "SearchOptions",
    "Summary",
]
