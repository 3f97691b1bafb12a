"""One gallery: enroll, search and identify. Any number of threads and processes may share it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np

from . import duplicates, listing, sightings, verdicts, writes
from .answers import AdaptationReport, Comparison, Curve, Duplicate, Ranking, Sighting
from .candidates import Probe
from .errors import IndexUnavailable, InvalidInput, ModelMismatch, Stale, UnusableDatabase
from .keeper import Commit, at_once
from .log import Head
from .options import DEFAULT_OPTIONS, SearchOptions
from .precedence import FEW_CROPS, patiently, urgently
from .records import Crop, ModelCopy, NewCrop, Page, Query, Receipt, Vectors
from .register import PAGE, Register
from .reindexing import Reindexing
from .search import search
from .streams import PARTS, checked
from .tables import ENROLLED, crops, identities
from .vectors import read_embeddings, read_streams
from .view import View


class Gallery(Register):
    """Embeddings are (crops, dimensions), or with `parts` streams (crops, 4, dimensions).

    `model` is the id of the model that made them.
    """

    def enroll(self, embeddings: Vectors, new: Sequence[NewCrop], *, model: str) -> list[Crop]:
        """Store all the crops or none. One whose reference is taken comes back as it is stored."""
        return [crop for crop, _ in self.admit(embeddings, new, model=model)]

    def admit(
        self, embeddings: Vectors, new: Sequence[NewCrop], *, model: str
    ) -> list[tuple[Crop, bool]]:
        """`enroll`, which also says of each crop whether this call stored it."""
        if not _paired(embeddings, new):
            return []
        with patiently(len(new) > FEW_CROPS), self._writing() as (connection, head):
            streams = self._checked(embeddings, model, head)
            references = [crop.reference for crop in new if crop.reference]
            held = listing.ids(connection, head.gallery, crops.c.reference, references)
            keys = [crop.reference or place for place, crop in enumerate(new)]
            ids = dict[str | int, int](held.items())
            firsts = {key: place for place, key in reversed([*enumerate(keys)]) if key not in ids}
            if places := sorted(firsts.values()):
                fresh, roles = [new[place] for place in places], [ENROLLED] * len(places)
                now, known = datetime.now(UTC), self._keeper.generation
                added = writes.enroll(connection, head, streams[places], fresh, roles, now, known)
                ids.update(zip((keys[place] for place in places), added, strict=True))
            stored = self._crops(connection, [ids[key] for key in keys])
            return [(crop, key not in held) for crop, key in zip(stored, keys, strict=True)]

    def search(
        self,
        queries: Vectors | Sequence[Query],
        options: SearchOptions = DEFAULT_OPTIONS,
        *,
        model: str,
    ) -> list[Ranking]:
        """A ranking for each query or embedding. It sees every write acknowledged before it."""
        if options.fusion == "confusion":
            self._keeper.want_confusions()
        with urgently(), self._database.read() as connection:
            view = self._keeper.pin(connection)
            rankings: list[Ranking] = []
            while len(rankings) < len(queries):
                query = self._prepared(queries[len(rankings)], model, view)
                try:
                    rankings.append(search(connection, view, query, options))
                except Stale:
                    stale, view = view, self._keeper.pin(connection)
                    if view is stale:
                        raise UnusableDatabase(
                            "a crop has no embedding; restore a backup"
                        ) from None
                except IndexUnavailable:
                    # A new generation may just have dropped the view's collection.
                    stale, view = view, self._keeper.pin(connection)
                    if view.head.collection == stale.head.collection:
                        self._keeper.changed()
                        raise
            return rankings

    def stored_query(self, crop_ids: Sequence[str]) -> Query:
        """A query made of the gallery's own crops, which a search for it leaves out."""
        with self._reading() as (connection, head):
            stored = read_embeddings(connection, head, self._ids(connection, head, crops, crop_ids))
            if not stored.ids or len(stored.ids) < len(crop_ids):
                raise self._lacks("crop")
            return Query(read_streams(connection, head, stored), stored.cameras, crop_ids)

    def identify(
        self,
        embeddings: Vectors,
        new: Sequence[NewCrop],
        options: SearchOptions = DEFAULT_OPTIONS,
        *,
        model: str,
    ) -> list[Sighting]:
        """Say who each track or lone crop is, make identities for strangers, and record it all."""
        if any(crop.identity for crop in new):
            raise InvalidInput("identify takes no identity; to say who a crop shows, enroll it")
        if any(crop.reference for crop in new):
            raise InvalidInput("identify takes no reference, since it records every sighting")
        if not _paired(embeddings, new):
            return []
        if options.fusion == "confusion":
            self._keeper.want_confusions()
        self.load()  # So that a slow catch-up does not hold the lock.
        with self._writing() as (connection, head):
            view, streams = self._keeper.pin(connection), self._checked(embeddings, model, head)
            return sightings.identify(connection, view, streams, new, options)

    def verify(
        self, first: Query, second: Query, threshold: float | None = None, *, model: str
    ) -> Comparison:
        """Whether two crops or tracks show one person, by what this gallery knows of its site."""
        view = self._view()
        these, those = (Probe.of(view, self._prepared(q, model, view)) for q in (first, second))
        strangers = verdicts.strangers(view.generation)
        rate = view.head.false_match_rate
        return verdicts.compare(these.adapted, those.adapted, strangers, rate, threshold)

    def duplicates(
        self, min_similarity: float | None = None, *, limit: int = PAGE, cursor: str | None = None
    ) -> Page[Duplicate]:
        """The likely duplicates of one page of identities, the likeliest first."""
        with patiently(), self._database.read() as connection:
            view = self._keeper.pin(connection)
            gallery = view.head.gallery
            page = listing.page_of_identities(
                connection,
                listing.identity_conditions(gallery, None),
                limit,
                cursor,
                view.head.identities,
            )
            ids = listing.ids(
                connection, gallery, identities.c.public_id, [i.id for i in page.items]
            )
            found = duplicates.pairs(connection, view, list(ids.values()), min_similarity)
        return Page(found, page.total, page.next_cursor)

    def calibration(self) -> Curve:
        """What each rate of false matches would cost in misses."""
        view = self._view()
        return verdicts.curve(view.generation, view.head.false_match_rate, view.head.identities)

    def adapt(self, commit: Commit = at_once) -> AdaptationReport:
        """Learn the site's cameras from the gallery's crops, and use that unless it hurts."""
        return self._keeper.adapt(commit)

    def adaptation(self) -> AdaptationReport | None:
        """The report of the adaptation in use."""
        adapted = self._view().generation.adapted
        return adapted.report if adapted else None

    def undo_adaptation(self, commit: Commit = at_once) -> None:
        self._keeper.undo_adaptation(commit)

    def reindex(
        self,
        model: ModelCopy,
        embed: Callable[[Sequence[bytes]], Vectors],
        progress: Callable[[int, int], None] = lambda done, total: None,
        *,
        erase_imageless: bool = False,
    ) -> Receipt:
        """Move to another model while serving. `embed` takes stored images. A rerun resumes.

        Crops without an image are refused, unless they may be erased. The receipt counts those.
        """
        job = Reindexing(self._database, self.name, model, embed, progress, erase_imageless)
        receipt = job.run(self._keeper)
        self._upkeep.scrub()
        return receipt

    def load(self) -> None:
        """Build the index now, so that the first search need not."""
        self._view()

    def tend(self) -> None:
        """Refit and calibrate now, if that is due. A background thread does so after changes."""
        self._keeper.tend()

    def _view(self) -> View:
        with self._database.read() as connection:
            return self._keeper.pin(connection)

    def _prepared(self, query: Query | Vectors, model: str, view: View) -> Query:
        query = query if isinstance(query, Query) else Query(np.asarray(query)[None])
        streams = self._checked(query.embeddings, model, view.head)
        cameras = query.cameras or [None] * len(streams)
        if not 0 < len(streams) == len(cameras):
            raise InvalidInput(
                "a query needs at least one embedding, and a camera for each or none"
            )
        return replace(query, embeddings=streams, cameras=cameras)

    def _checked(self, embeddings: Vectors, model: str, head: Head) -> Vectors:
        if model != head.model:
            raise ModelMismatch(
                f"gallery {self.name!r} holds embeddings of {head.model}, not of {model}"
            )
        return checked(embeddings, len(PARTS) if head.parser else 1, head.dimensions)


def _paired(embeddings: Vectors, new: Sequence[NewCrop]) -> int:
    if len(embeddings) != len(new):
        raise InvalidInput(f"there are {len(embeddings)} embeddings for {len(new)} crops")
    return len(new)
