"""The pages for people."""

from pathlib import Path

from fastapi import APIRouter, Response
from starlette.exceptions import HTTPException

from . import explain

FOLDER = Path(__file__).parents[1] / "console"
# Not left to the system, which on Windows may call a script plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

router = APIRouter()
router.include_router(explain.router)


@router.get("/", include_in_schema=False)
def home() -> Response:
    return _served(FOLDER / "index.html")


@router.get("/console/{name}", include_in_schema=False)
def read_file(name: str) -> Response:
    for file in FOLDER.iterdir():  # The caller's text is only compared, and never made a path.
        if file.name == name and file.suffix in MEDIA_TYPES:
            return _served(file)
    raise HTTPException(404)


def _served(file: Path) -> Response:
    return Response(file.read_bytes(), media_type=MEDIA_TYPES[file.suffix])
