"""The one error that the client raises."""

from http import HTTPStatus
from typing import Self

from ..errors import ServiceError
from ..responses import Problem


class ClientError(ServiceError):
    """`code` is one of the API's, `unreachable` or `unreadable_file`."""

    def __init__(self, code: str, detail: str, status: int | None = None) -> None:
        super().__init__(code, detail, status)
        self.code, self.detail = code, detail
        self.status = status
        """None unless the service answered."""

    def __str__(self) -> str:
        return self.detail

    @classmethod
    def of(cls, problem: Problem) -> Self:
        return cls(problem.code, problem.detail, problem.status)

    @property
    def problem(self) -> Problem:
        status = HTTPStatus(self.status or HTTPStatus.UNPROCESSABLE_ENTITY)
        return Problem(title=status.phrase, status=status, code=self.code, detail=self.detail)
