"""A client for a running service. It loads no model, index or database."""

from ..responses import Failure
from .client import Client
from .errors import ClientError
from .inputs import InputCrop
from .pictures import from_bgr

__all__ = ["Client", "ClientError", "Failure", "InputCrop", "from_bgr"]
