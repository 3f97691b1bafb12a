"""The routes that carry crops. Each takes one crop, or any number."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Unpack, overload

import numpy as np

from ...index import Crop, SearchOptions
from ...index.records import Vectors
from ..requests import Description
from ..responses import (
    HELD_MATCHES,
    Embedding,
    EmbeddingsResponse,
    Enrollment,
    Explanation,
    Failure,
    Identification,
    IdentifyResponse,
    Result,
    SearchResponse,
    Verification,
)
from ..settings import Settings
from . import batches, inputs
from .batches import Answered, Sent
from .errors import ClientError
from .inputs import Input
from .keywords import Described, Searching
from .register import Register


class Client(Register):
    """One gallery of a running service. Any number of threads may share it.

    A crop is a path, a file or its bytes, a Pillow image, an RGB array or an `InputCrop`. The
    fields that describe a crop apply to all those of a call that lack them.
    """

    def enroll(self, crops: Input | Iterable[Input], **common: Unpack[Described]) -> list[Crop]:
        """Store crops. A bad one is left out, and raises once the others are stored."""
        outcomes = list(self.enrolling(crops, **common))
        return [crop for outcome in outcomes for crop in _sound(outcome).crops]

    def enrolling(
        self, crops: Input | Iterable[Input], **common: Unpack[Described]
    ) -> Iterator[Enrollment | Failure]:
        """Store crops as they come, and yield each request's answer and each bad crop's failure."""

        def send(sent: Sent) -> Enrollment:
            return self._service.write(Enrollment, "POST", f"{self._path}/crops", {"crops": sent})

        for outcome in batches.dispatch(batches.singly(inputs.each(crops, common)), send):
            yield outcome if isinstance(outcome, Failure) else outcome.reply

    @overload
    def search(self, crops: Input, **fields: Unpack[Searching]) -> Result: ...  # type: ignore[overload-overlap]
    @overload
    def search(
        self, crops: Iterable[Input], **fields: Unpack[Searching]
    ) -> list[Result | Failure]: ...
    def search(self, crops: Any, **fields: Unpack[Searching]) -> Any:
        """Rank the gallery for one crop, or for each track and lone crop among many."""
        return _shaped(crops, self.searching(crops, **fields))

    def searching(
        self, crops: Input | Iterable[Input], **fields: Unpack[Searching]
    ) -> Iterator[Result | Failure]:
        """The same results as they arrive. A failure may come ahead of its turn."""
        groups, options = _queries(crops, fields)

        def send(sent: Sent) -> Sequence[Result | Failure]:
            path, body = f"{self._path}/search", options | {"crops": sent}
            return self._service.ask(SearchResponse, path, body).results

        return _results(batches.dispatch(groups, send))

    @overload
    def identify(self, crops: Input, **fields: Unpack[Searching]) -> Identification: ...  # type: ignore[overload-overlap]
    @overload
    def identify(
        self, crops: Iterable[Input], **fields: Unpack[Searching]
    ) -> list[Identification | Failure]: ...
    def identify(self, crops: Any, **fields: Unpack[Searching]) -> Any:
        """Search, make an identity for each stranger, and record the sightings."""
        groups, options = _queries(crops, fields)

        def send(sent: Sent) -> Sequence[Identification | Failure]:
            path, body = f"{self._path}/identify", options | {"crops": sent}
            return self._service.write(IdentifyResponse, "POST", path, body).results

        # Tracks with no time count as in view together only within a request, so each is as large
        # as can be. They go one by one, since each must see the identities that the last made.
        top_k = max(1, fields.get("top_k", SearchOptions.top_k))
        size = min(Settings.max_crops, HELD_MATCHES // top_k)
        return _shaped(crops, _results(batches.dispatch(groups, send, size, in_flight=1)))

    def verify(
        self,
        first: Input | Iterable[Input],
        second: Input | Iterable[Input],
        threshold: float | None = None,
    ) -> Verification:
        """Whether two crops, or two tracks, show one person."""
        crops = [
            crop.described(crop.description.model_copy(update={"track": track}))
            for track, side in (("first", first), ("second", second))
            for crop in inputs.each(side)
        ]
        [packed] = batches.pack([dict(enumerate(crops))])
        fields = {"crops": _sound(packed).crops, "gallery": self.gallery, "threshold": threshold}
        return self._service.ask(Verification, "/v1/verify", fields)

    def explain(self, first: Input, second: Input) -> Explanation:
        """Two crops' similarity by stripe, and their heat maps."""
        [packed] = batches.pack([dict(enumerate(inputs.each([first, second])))])
        fields = {"crops": _sound(packed).crops}
        return self._service.ask(Explanation, f"{self._path}/explain", fields)

    def embed(self, crops: Input | Iterable[Input]) -> Vectors:
        """Unit vectors by the gallery's model: (crops, dimensions), or (dimensions,) for one."""

        def send(sent: Sent) -> Sequence[Embedding | Failure]:
            body = {"crops": sent, "gallery": self.gallery}
            return self._service.ask(EmbeddingsResponse, "/v1/embeddings", body).results

        outcomes = batches.dispatch(batches.singly(inputs.each(crops)), send)
        vectors = [np.array(_sound(each).embedding, np.float32) for each in _results(outcomes)]
        return vectors[0] if inputs.is_lone(crops) else np.array(vectors)


def _queries(
    crops: Input | Iterable[Input], fields: Mapping[str, object]
) -> tuple[Iterable[batches.Group], dict[str, object]]:
    """The crops of each query, and those of the fields that are options."""
    options = dict(fields)
    common = {name: options.pop(name) for name in Description.model_fields if name in options}
    return batches.by_track(inputs.each(crops, common)), options


def _results[Item](
    outcomes: Iterable[Answered[Sequence[Item | Failure]] | Failure],
) -> Iterator[Item | Failure]:
    """Each group's result, with its crops counted as the caller counts them."""
    for outcome in outcomes:
        if isinstance(outcome, Failure):
            yield outcome
            continue
        for group, result in zip(outcome.groups, outcome.reply, strict=True):
            if isinstance(result, Failure):
                error = batches.renumbered(ClientError.of(result.error), outcome.places)
                result.error = error.problem
            if isinstance(result, Result | Failure):
                result.crops = group.places
            yield result


def _shaped(
    crops: Input | Iterable[Input], results: Iterable[Result | Failure]
) -> Result | list[Result | Failure]:
    ordered = sorted(results, key=lambda result: result.crops)
    return _sound(ordered[0]) if inputs.is_lone(crops) else ordered


def _sound[Item](outcome: Item | Failure) -> Item:
    if isinstance(outcome, Failure):
        raise ClientError.of(outcome.error)
    return outcome
