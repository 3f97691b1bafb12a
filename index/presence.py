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
    def recent(self) -> Condition:
        """The crops from this camera, at about this time."""
        reach = max(self.memory, self.slack)
        near = crops.c.seen_at.between(self.start - reach, self.end + reach)
        return (crops.c.camera == self.camera) & near

    @property
    def earlier(self) -> list[Condition]:
        """The crops that this track has already left."""
        near = crops.c.seen_at.between(self.start - self.memory, self.end + self.memory)
        own = crops.c.camera == self.camera, crops.c.track == self.track
        return [crops.c.gallery_id == self.gallery, *own, near]

    def recalled(self, connection: sa.Connection) -> tuple[Self, int | None]:
        """The visit together with its earlier crops, and the identity that those were given."""
        times = sa.func.min(crops.c.seen_at), sa.func.max(crops.c.seen_at)
        start, end = connection.execute(sa.select(*times).where(*self.earlier)).one()
        if start is None:
            return self, None
        named = sa.select(crops.c.identity_id).where(*self.earlier, crops.c.identity_id > 0)
        identity = connection.scalar(named.order_by(crops.c.id.desc()).limit(1))
        return replace(self, start=min(self.start, start), end=max(self.end, end)), identity

    def company(
        self, connection: sa.Connection, identities: Sequence[int]
    ) -> list[tuple[int, str, int]]:
        """The other tracks of these identities that were in view at the same time.

        Each is given as its identity, its name and its first crop.
        """
        select = (
            sa.select(crops.c.identity_id, crops.c.track, sa.func.min(crops.c.id))
            .where(crops.c.identity_id.in_(identities), self.recent, crops.c.track != self.track)
            .group_by(crops.c.identity_id, crops.c.track)
            .having(sa.func.min(crops.c.seen_at) <= self.end + self.slack)
            .having(sa.func.max(crops.c.seen_at) >= self.start - self.slack)
        )
        return [(identity, track, crop) for identity, track, crop in connection.execute(select)]
