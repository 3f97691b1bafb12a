"""Reading, reviewing and erasing identities."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter

from ...index import Identity, Receipt
from .. import openapi
from ..decoding import run_on
from ..requests import DuplicateListing, Merger, NameListing, Renaming
from ..responses import DuplicatePage, IdentityPage
from .commits import CommitDep
from .dependencies import GALLERY, NO_FIELDS, GalleryDep, RuntimeDep, form

router = APIRouter(prefix=GALLERY, tags=["Identities"])


@router.get("/identities", openapi_extra=openapi.query(NameListing))
def list_identities(
    gallery: GalleryDep, asked: Annotated[NameListing, form(NameListing)]
) -> IdentityPage:
    """Identities, oldest first."""
    page = gallery.identities(
        asked.identity, containing=asked.containing, limit=asked.limit, cursor=asked.cursor
    )
    return IdentityPage(identities=page.items, total=page.total, next_cursor=page.next_cursor)


@router.get("/identities/{identity_id}", dependencies=NO_FIELDS)
def read_identity(gallery: GalleryDep, identity_id: str) -> Identity:
    return gallery.identity(identity_id)


@router.patch("/identities/{identity_id}", openapi_extra=openapi.body(Renaming))
async def rename_identity(
    gallery: GalleryDep,
    identity_id: str,
    asked: Annotated[Renaming, form(Renaming)],
    commit: CommitDep,
) -> Identity:
    return await commit(lambda: gallery.rename(identity_id, asked.name))


@router.post("/identities/{identity_id}/merge", openapi_extra=openapi.body(Merger))
async def merge_identities(
    gallery: GalleryDep, identity_id: str, asked: Annotated[Merger, form(Merger)], commit: CommitDep
) -> Identity:
    """Give other identities' crops to this one. The others go."""
    return await commit(lambda: gallery.merge(identity_id, asked.identity_id))


@router.get("/duplicates", openapi_extra=openapi.query(DuplicateListing))
async def list_duplicates(
    gallery: GalleryDep,
    asked: Annotated[DuplicateListing, form(DuplicateListing)],
    runtime: RuntimeDep,
) -> DuplicatePage:
    """Search for one page of identities among all the others, and list the pairs that are alike."""
    job = partial(gallery.duplicates, asked.min_similarity, limit=asked.limit, cursor=asked.cursor)
    page = await run_on(runtime.reviewer, job)
    return DuplicatePage(duplicates=page.items, identities=page.total, next_cursor=page.next_cursor)


@router.delete("/identities/{identity_id}", dependencies=NO_FIELDS)
async def erase_identity(gallery: GalleryDep, identity_id: str, commit: CommitDep) -> Receipt:
    """Erase an identity with all of its crops."""
    return await commit(lambda: gallery.erase_identity(identity_id))
