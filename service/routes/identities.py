"""Reading and erasing identities."""

from typing import Annotated

from fastapi import APIRouter

from ...index import Identity, Receipt
from .. import openapi
from ..requests import IdentityListing
from ..responses import IdentityPage
from .dependencies import GALLERY, NO_FIELDS, GalleryDep, form

router = APIRouter(prefix=f"{GALLERY}/identities", tags=["Identities"])


@router.get("", openapi_extra=openapi.query(IdentityListing))
def list_identities(
    gallery: GalleryDep, asked: Annotated[IdentityListing, form(IdentityListing)]
) -> IdentityPage:
    """Identities, oldest first."""
    page = gallery.identities(asked.identity, limit=asked.limit, cursor=asked.cursor)
    return IdentityPage(identities=page.items, total=page.total, next_cursor=page.next_cursor)


@router.get("/{identity_id}", dependencies=NO_FIELDS)
def read_identity(gallery: GalleryDep, identity_id: str) -> Identity:
    return gallery.identity(identity_id)


@router.delete("/{identity_id}", dependencies=NO_FIELDS)
def erase_identity(gallery: GalleryDep, identity_id: str) -> Receipt:
    """Erase an identity with all of its crops."""
    return gallery.erase_identity(identity_id)
