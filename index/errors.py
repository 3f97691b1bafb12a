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


class UnusableDatabase(GalleryError):
    code = "unusable_database"
