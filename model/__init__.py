"""Pixels in, embeddings out: the HPM network, its engines, its training and its evaluation."""

from .embedder import Embedder
from .errors import ModelError
from .folder import Model

__all__ = ["Embedder", "Model", "ModelError"]
