"""What the service itself refuses. Models and galleries have errors of their own."""


class ServiceError(Exception):
    """The message says what happened and what to do; `code` never changes."""

    code = "service_error"


class BadSettings(ServiceError):
    code = "bad_settings"


class MalformedBody(ServiceError):
    code = "malformed_body"


class InvalidRequest(ServiceError):
    code = "invalid_request"


class Unauthorized(ServiceError):
    code = "unauthorized"


class Forbidden(ServiceError):
    code = "forbidden"


class ForeignOrigin(ServiceError):
    code = "foreign_origin"


class RequestTooLarge(ServiceError):
    code = "request_too_large"


class TooManyCrops(ServiceError):
    code = "too_many_crops"

    def __init__(self, limit: int) -> None:
        super().__init__(f"a request may hold {limit:,} crops; send the rest in another")


class UploadTooSlow(ServiceError):
    code = "upload_too_slow"


class Overloaded(ServiceError):
    code = "overloaded"


class NotReady(ServiceError):
    code = "not_ready"


class WorkerStopped(ServiceError):
    code = "worker_stopped"

    def __init__(self) -> None:
        super().__init__("the worker has stopped; restart the service, whose log says why")
