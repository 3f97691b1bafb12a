"""Reading the audit log."""

from typing import Annotated

from fastapi import APIRouter

from .. import openapi
from ..requests import AuditListing
from ..responses import AuditPage
from .dependencies import RuntimeDep, form

router = APIRouter(tags=["Operations"])


@router.get("/v1/audit", openapi_extra=openapi.query(AuditListing))
def read_audit(
    runtime: RuntimeDep, asked: Annotated[AuditListing, form(AuditListing)]
) -> AuditPage:
    """Which key did what, when, to which gallery. Oldest first."""
    page = runtime.galleries.audit.read(**dict(asked))
    return AuditPage(entries=page.items, total=page.total, next_cursor=page.next_cursor)
