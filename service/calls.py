"""One request as the guard has understood it: who asks for what."""

import re
from dataclasses import dataclass

from starlette.types import Scope

from ..index.keys import Key
from ..index.records import GALLERY_NAME, Entry
from ..index.replays import Ticket
from .access import Rule
from .errors import Forbidden
from .fields import Strict
from .logs import request_id

PUBLIC_ID = r"[0-9a-f]{32}"


@dataclass
class Call:
    key: Key
    rule: Rule
    subject: str | None = None
    gallery: str | None = None
    ticket: Ticket | None = None
    sent: Strict | None = None
    """The request that the ticket is for."""
    audited: bool = False
    """Whether its entry has been committed with its write."""

    def enter(self, gallery: str | None) -> None:
        """Note the gallery that it is about, if the key is for that one. None is all of them."""
        self.gallery = gallery
        if not self.key.opens(gallery):
            raise Forbidden(f"this key is only for the gallery {' and '.join(self.key.galleries)}")

    def entry(self, status: int) -> Entry:
        """A path may hold anything, so only what looks like a gallery or an id is recorded."""
        gallery, subject = (
            text if re.fullmatch(form, text or "") else None
            for text, form in ((self.gallery, GALLERY_NAME), (self.subject, PUBLIC_ID))
        )
        return Entry(self.key.id, self.rule.action, gallery, subject, status, request_id.get())


def call_of(scope: Scope) -> Call | None:
    """None for a public route."""
    return scope.get("call")
