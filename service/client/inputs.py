"""The crops that a caller gives."""

import copy
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self, Unpack

import numpy as np
from numpy.typing import ArrayLike
from pydantic import ValidationError

from ..errors import InvalidRequest
from ..requests import Description
from .errors import ClientError
from .keywords import Described, plain
from .pictures import Passing, Picture, held, is_passing


class InputCrop:
    """A picture, a vector or a stored crop, with what is known of it."""

    def __init__(
        self,
        image: Picture | Passing | None = None,
        *,
        embedding: ArrayLike | None = None,
        crop_id: str | None = None,
        **described: Unpack[Described],
    ) -> None:
        if sum(source is not None for source in (image, embedding, crop_id)) != 1:
            detail = "a crop needs one of: image, embedding, crop_id"
            raise ClientError(InvalidRequest.code, detail)
        self.image: Picture | None = held(image)
        self.embedding, self.crop_id = embedding, crop_id
        self.description = describe(described)

    def described(self, description: Description) -> Self:
        """The same crop under another description."""
        other = copy.copy(self)
        other.description = description
        return other


Input = InputCrop | Picture | Passing


def describe(fields: Mapping[str, object]) -> Description:
    try:
        return Description.model_validate(plain(fields))
    except ValidationError as error:
        fault = error.errors()[0]
        reason = fault["msg"].removeprefix("Value error, ")
        raise ClientError(InvalidRequest.code, f"{fault['loc'][0]}: {reason}") from None


def is_lone(crops: Input | Iterable[Input]) -> bool:
    if isinstance(crops, np.ndarray):
        return crops.ndim < 4
    return isinstance(crops, str | bytes) or is_passing(crops) or not isinstance(crops, Iterable)


def each(crops: Any, common: Mapping[str, object] = {}) -> Iterator[InputCrop]:
    """One crop or many, each with those of the common fields that it lacks."""
    shared = describe(common)
    for given in [crops] if is_lone(crops) else crops:
        crop = given if isinstance(given, InputCrop) else InputCrop(given)
        own = {name: value for name, value in crop.description if value is not None}
        yield crop.described(shared.model_copy(update=own)) if common else crop
