"""The pages for people."""

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

router = APIRouter()


@router.get("/", include_in_schema=False)
async def home() -> Response:
    return RedirectResponse("docs")
