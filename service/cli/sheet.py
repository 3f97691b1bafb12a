"""A contact sheet: each query, and its matches beside it."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from ...index import Match
from ...index.errors import NotFound
from ...model.charts import COLORS, QUERY, RIGHT
from ..client import Client, ClientError, pictures
from ..responses import Result
from .entries import Entry
from .reports import Results
from .text import printable, warn

ACROSS, MOST_ROWS = 10, 200
CROP, CELL, MARGIN = (96, 192), (112, 256), 8
VERDICTS = {"match": RIGHT, "ambiguous": COLORS[1], "unknown": QUERY}
PLAIN = "#dddddd"


def draw(client: Client, entries: Sequence[Entry], results: Results, file: Path) -> None:
    rows = [
        (result, start)
        for result in results
        if isinstance(result, Result)
        for start in range(0, len(result.matches) or 1, ACROSS)
    ]
    if len(rows) > MOST_ROWS:
        warn(f"the sheet shows the first {MOST_ROWS} of {len(rows):,} rows; ask for fewer")
    rows = rows[:MOST_ROWS]
    across = min(ACROSS, max((len(result.matches) for result, _ in rows), default=0))
    sheet = Image.new("RGB", ((1 + across) * CELL[0], max(1, len(rows)) * CELL[1]), "white")
    for row, (result, start) in enumerate(rows):
        if not start:
            entry = entries[result.crops[0]]
            query = pictures.encode(entry.path, entry.description.box)
            lines = [entry.path.name, result.verdict]
            sheet.paste(_cell(query, lines, VERDICTS[result.verdict]), (0, row * CELL[1]))
        for column, match in enumerate(result.matches[start : start + ACROSS], 1):
            time = match.crop.captured_at
            lines = [f"{match.similarity:.3f}   {match.identity or '-'}", match.crop.camera or ""]
            lines += [f"{time:%Y-%m-%d %H:%M}Z"] if time else []
            color = RIGHT if result.identity and match.identity == result.identity else PLAIN
            sheet.paste(
                _cell(_image(client, match), lines, color), (column * CELL[0], row * CELL[1])
            )
    file.touch(0o600)  # It shows people.
    file.chmod(0o600)  # It may have been there.
    sheet.save(file)


def _image(client: Client, match: Match) -> bytes | None:
    """None if the gallery keeps no images, or the crop came as a vector."""
    try:
        return client.image(match.crop.id)
    except ClientError as error:
        if error.code != NotFound.code:
            raise
        return None


def _cell(image: bytes | None, lines: Sequence[str], color: str) -> Image.Image:
    cell = Image.new("RGB", CELL, "white")
    pen = ImageDraw.Draw(cell)
    pen.rectangle((MARGIN - 3, MARGIN - 3, MARGIN + CROP[0] + 2, MARGIN + CROP[1] + 2), color)
    if image:
        cell.paste(ImageOps.pad(pictures.decode(image), CROP, color=PLAIN), (MARGIN, MARGIN))
    caption = "\n".join(map(printable, lines))
    pen.text((MARGIN - 3, CROP[1] + 2 * MARGIN), caption, "black", font_size=11)
    return cell
