"""What each route asks of a key. One that is missing here is for the administrator alone."""

from dataclasses import dataclass
from typing import Literal

from starlette.routing import compile_path

from ..index.keys import Key, Scope
from .errors import Forbidden

G = "/v1/galleries/{gallery}"

Scopes = tuple[Scope, ...]


@dataclass(frozen=True)
class Rule:
    action: str
    """Its name in the audit log."""
    scopes: Scopes
    writes: bool = False
    either: bool = False
    """Whether one of the scopes is enough."""
    gallery: Literal["path", "field", "each"] = "path"
    """Where the gallery is named, or that the route shows each key its own.

    A path that names none stands for them all.
    """

    def check_scopes(self, key: Key) -> None:
        if not (any if self.either else all)(map(key.has, self.scopes)):
            needed = (" or " if self.either else " and ").join(self.scopes)
            raise Forbidden(f"this takes a key with the scope {needed}")


ADMIN: Scopes = ("admin",)
REVIEW: Scopes = ("review",)
SEARCH: Scopes = ("search",)
USERS: Scopes = ("search", "enroll", "review")
UNLISTED = Rule("other", ADMIN)
RULES = {
    f"POST {G}/search": Rule("search", SEARCH),
    "POST /v1/verify": Rule("verify", SEARCH, gallery="field"),
    "POST /v1/embeddings": Rule("embed", SEARCH, gallery="field"),
    f"POST {G}/identify": Rule("identify", ("search", "enroll"), writes=True),
    f"POST {G}/crops": Rule("enroll", ("enroll",), writes=True),
    "GET /v1/galleries": Rule("list_galleries", USERS, either=True, gallery="each"),
    f"GET {G}": Rule("read_gallery", USERS, either=True),
    f"GET {G}/crops": Rule("list_crops", REVIEW),
    f"GET {G}/crops/{{id}}": Rule("read_crop", REVIEW),
    f"GET {G}/crops/{{id}}/image": Rule("read_image", REVIEW),
    f"GET {G}/crops/{{id}}/embedding": Rule("read_embedding", REVIEW),
    f"GET {G}/identities": Rule("list_identities", REVIEW),
    f"GET {G}/identities/{{id}}": Rule("read_identity", REVIEW),
    f"GET {G}/duplicates": Rule("list_duplicates", REVIEW),
    f"GET {G}/calibration": Rule("read_calibration", REVIEW),
    f"GET {G}/adapt": Rule("read_adaptation", REVIEW),
    f"POST {G}/explain": Rule("explain", REVIEW),
    f"PATCH {G}/crops/{{id}}": Rule("change_crop", REVIEW, writes=True),
    f"POST {G}/move": Rule("move_crops", REVIEW, writes=True),
    f"PATCH {G}/identities/{{id}}": Rule("rename_identity", REVIEW, writes=True),
    f"POST {G}/identities/{{id}}/merge": Rule("merge_identities", REVIEW, writes=True),
    f"POST {G}/erase": Rule("erase", ADMIN, writes=True),
    f"DELETE {G}/crops/{{id}}": Rule("erase_crop", ADMIN, writes=True),
    f"DELETE {G}/identities/{{id}}": Rule("erase_identity", ADMIN, writes=True),
    f"POST {G}/adapt": Rule("adapt", ADMIN, writes=True),
    f"DELETE {G}/adapt": Rule("undo_adaptation", ADMIN, writes=True),
    f"PATCH {G}": Rule("change_gallery", ADMIN, writes=True),
    f"DELETE {G}": Rule("delete_gallery", ADMIN, writes=True),
    "POST /v1/galleries": Rule("create_gallery", ADMIN, writes=True),
    "GET /v1/audit": Rule("read_audit", ADMIN),
    "GET /metrics": (METRICS := Rule("read_metrics", ("metrics",))),
}
_PATTERNS = [
    (method, compile_path(path)[0], rule)
    for route, rule in RULES.items()
    for method, path in [route.split()]
]


def rule_for(method: str, path: str) -> tuple[Rule, dict[str, str]]:
    """The rule, and the `gallery` and `id` that the path holds."""
    method = "GET" if method == "HEAD" else method
    for own, pattern, rule in _PATTERNS:
        if own == method and (match := pattern.match(path)):
            return rule, match.groupdict()
    return UNLISTED, {}
