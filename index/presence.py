"""Which tracks a camera has had in view, read from the crops that they left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

import sqlalchemy as sa

from .listing import Condition
from .log import Head
from .records import NewCrop
from .tables import crops, to_microseconds

SLACK = 1_000_000
"""Microseconds. Of two people in one frame, one may be sent a moment before the other."""
_SINCE = sa.func.coalesce(crops.c.since, crops.c.seen_at)


@dataclass(frozen=True)
class Visit:
    """One track in view of one camera. Times are in microseconds."""

    gallery: int
    camera: str | None
    track: str
    start: int
    end: int
    slack: int
    memory: int
    """How long after its last crop a track's name still means the same person."""
    identity: int | None = None
    """What most of its earlier crops were given."""
    named_at: int | None = None
    """Its start when it was given that, unless a user gave it."""

    @classmethod
    def of(cls, head: Head, frames: Sequence[NewCrop], now: datetime) -> Self | None:
        """None for a crop that has no track."""
        camera, track = frames[0].camera, frames[0].track
        if track is None:
            return None
        times = [to_microseconds(frame.captured_at or now) for frame in frames]
        # The times of arrival say which request came first, and not who was there together.
        slack = SLACK * any(frame.captured_at for frame in frames)
        memory = round(1e6 * head.track_seconds)
        return cls(head.gallery, camera, track, min(times), max(times), slack, memory)

    @property
    def vouched_for(self) -> bool:
        return self.identity is not None and self.named_at is None

    @property
    def earlier(self) -> list[Condition]:
        """The crops that this track has already left."""
        near = crops.c.seen_at.between(self.start - self.memory, self.end + self.memory)
        own = crops.c.camera == self.camera, crops.c.track == self.track
        return [crops.c.gallery_id == self.gallery, *own, near]

    def recalled(self, connection: sa.Connection) -> Self:
        """The visit together with its earlier crops."""
        figures = sa.func.count(), sa.func.count(crops.c.since), sa.func.min(_SINCE)
        select = sa.select(crops.c.identity_id, *figures, sa.func.max(crops.c.seen_at))
        rows = connection.execute(select.where(*self.earlier).group_by(crops.c.identity_id)).all()
        visit = replace(
            self,
            start=min([self.start, *(start for *_, start, _ in rows)]),
            end=max([self.end, *(end for *_, end in rows)]),
        )
        if not (named := [row for row in rows if row[0]]):
            return visit
        identity, count, guessed, start, _ = max(named, key=lambda row: (row[1], -row[3]))
        return replace(visit, identity=identity, named_at=start if guessed == count else None)

    def company(self, connection: sa.Connection, identities: Sequence[int]) -> list[Company]:
        """The other tracks of these identities that were in view at the same time."""
        others = crops.c.camera == self.camera, crops.c.track != self.track
        overlap = crops.c.seen_at >= self.start - self.slack, self.end + self.slack >= _SINCE
        select = (
            sa.select(crops.c.identity_id, crops.c.track, sa.func.min(crops.c.since))
            .where(crops.c.identity_id.in_(identities), *others, *overlap)
            .group_by(crops.c.identity_id, crops.c.track)
        )
        return [Company(*row) for row in connection.execute(select)]


@dataclass(frozen=True)
class Company:
    identity: int
    track: str
    since: int | None
    """None if a user gave it the identity."""
