"""What can go wrong with galleries."""


class GalleryError(Exception):
    """A failure that the user can mend. The message says how; `code` never changes."""

    code = "gallery_error"


class NotFound(GalleryError):
    code = "not_found"


class AlreadyExists(GalleryError):
    code = "already_exists"


class InvalidInput(GalleryError, ValueError):
    code = "invalid_request"


class ModelMismatch(GalleryError):
    code = "model_mismatch"


class TooFewPeople(GalleryError):
    code = "too_few_people"


class Busy(GalleryError):
    code = "busy"


class IndexUnavailable(GalleryError):
    code = "index_unavailable"


class UnusableDatabase(GalleryError):
    code = "unusable_database"


class NoDatabase(UnusableDatabase):
    """There is none, or its tables are not up to date."""


class TicketReused(GalleryError):
    code = "idempotency_key_reused"

    def __init__(self) -> None:
        super().__init__("this Idempotency-Key came with another request; give each its own")


class AnswerErased(GalleryError):
    code = "answer_erased"

    def __init__(self) -> None:
        super().__init__(
            "this write was done, and some of what its answer held has been erased or merged "
            "since; nothing was written again"
        )


class MissingImages(GalleryError):
    code = "missing_images"


class Stale(Exception):
    """A candidate has been erased or moved since the view was made, so the search starts again."""
