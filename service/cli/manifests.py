"""A list of crops in CSV, as a spreadsheet saves it, or in JSON Lines."""

import csv
import difflib
import io
import itertools
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from ...model.errors import BadDataset
from ..client.inputs import describe
from .clock import Clock
from .entries import Entry, blaming, read_text
from .text import warn

Rows = Iterator[tuple[int, dict[str, Any]]]

NAMES = ("identity", "camera", "track")
COLUMNS = ("path", *NAMES, "captured_at", "box")
TABLES, LINES = (".csv", ".tsv", ".txt"), (".jsonl", ".ndjson", ".json")
WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
SUFFIXES = TABLES + LINES + WORKBOOKS
DELIMITERS = ",;\t|"
MOST_TITLES = 50
TOTAL = re.compile(r"(grand |sub-?)?totals?:?", re.IGNORECASE)
# What programs write in a cell of their own accord, and what to do about it.
ARTIFACTS = {
    r"NA|N/A|n/a|NULL|null|NaN|nan|None|\\N|-": "may mean none; empty the cell",
    r"#+|#N/A|#[A-Z/0]+[!?]": "is a spreadsheet's error; mend the cell",
    r"\d([.,]\d+)?E\+\d+|\d+[.,]0+": "was reformatted as a number; save the column as text",
}


def read(file: Path, clock: Clock) -> list[Entry]:
    """Paths count from the manifest's own folder."""
    if file.suffix.lower() in WORKBOOKS:
        raise BadDataset(f'{file} is a workbook; save it as "CSV UTF-8"')
    rows = _table if file.suffix.lower() in TABLES else _lines
    entries, columns = [], set[str]()
    for line, row in rows(file, read_text(file)):
        with blaming(file, line):
            _refuse_misspellings(row.keys() - columns)
            columns.update(row)
            entries.append(_entry(file.parent, row, clock))
    if not entries:
        raise BadDataset(f"{file} lists no crops")
    if others := sorted(columns.difference(COLUMNS)):
        warn(f"{file}: ignoring {', '.join(others)}; the columns are {', '.join(COLUMNS)}")
    for column in NAMES:
        _warn_of_twins(file, column, entries)
    return entries


def _entry(folder: Path, row: dict[str, Any], clock: Clock) -> Entry:
    row = row | {name: _tidy(row[name]) for name in NAMES if isinstance(row.get(name), str)}
    fields = {name: row[name] for name in COLUMNS if row.get(name) not in (None, "")}
    if not isinstance(path := fields.pop("path", None), str):
        raise ValueError("the path is missing; give one, or delete the row")
    if "captured_at" in fields:
        fields["captured_at"] = clock.read(str(fields["captured_at"]))
    written = PurePosixPath(path.replace("\\", "/"))
    said, is_outside = describe(fields), written.is_absolute() or ".." in written.parts
    # The name of an identity's folder would outlast a renaming of the identity.
    steps = [] if is_outside else [step for step in written.parent.parts if step != said.identity]
    return Entry(folder / written, "/".join([*steps, written.name]), said)


def _tidy(name: str) -> str:
    """Without the differences that no one can see."""
    return name.replace("\N{NO-BREAK SPACE}", " ").strip(" \t\N{ZERO WIDTH SPACE}")


def _warn_of_twins(file: Path, column: str, entries: list[Entry]) -> None:
    firsts: dict[str, str] = {}
    for name in sorted({getattr(entry.description, column) for entry in entries} - {None}):
        gist = " ".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".")
        if (first := firsts.setdefault(gist, name)) != name:
            warn(f"{file}: {column}: {first!r} and {name!r} count as two; spell them alike if not")


def _lines(file: Path, text: str) -> Rows:
    for line, content in enumerate(text.split("\n"), 1):
        if content.strip():
            with blaming(file, line):
                try:
                    row = json.loads(content, object_pairs_hook=_object)
                except json.JSONDecodeError, RecursionError:
                    row = None
                if not isinstance(row, dict):
                    raise ValueError('each line must be one JSON object, like {"path": "a.jpg"}')
            yield line, row


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    names = _header(name for name, _ in pairs)
    return {name: value for name, (_, value) in zip(names, pairs, strict=True)}


def _table(file: Path, text: str) -> Rows:
    rows = _from_header(file, text)
    line, titles = next(rows)
    with blaming(file, line):
        header = _header(titles)
    for line, cells in rows:
        if any(cells) and not _is_furniture(cells, header):
            with blaming(file, line):
                if any(cells[len(header) :]):
                    raise ValueError("there are more cells than columns; quote what has a comma")
                row = {name: _cell(name, c) for name, c in zip(header, cells, strict=False) if name}
            yield line, row


def _is_furniture(cells: list[str], header: list[str]) -> bool:
    """Whether the row is the header again, or a total, which names no file."""
    row = dict(zip(header, cells, strict=False))
    if all(_column(row.get(name, "")) == name for name in header if name):
        return True
    first = next(cell for cell in cells if cell)
    # Beside a path, `Total` is somebody's name.
    return bool(TOTAL.fullmatch(first)) and row.get("path", "") in ("", first)


def _from_header(file: Path, text: str) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text).readlines()
    above, delimiter = _find_header(file, lines)
    # Unless it is strict, a quote that is never closed swallows the rest of the file.
    reader = csv.reader(lines[above:], delimiter=delimiter, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = above + reader.line_num + 1
    except csv.Error:
        raise BadDataset(
            f"{file}, line {line}: a quote must close at the end of its cell"
        ) from None


def _find_header(file: Path, lines: list[str]) -> tuple[int, str]:
    """The first line with a `path` cell, and the delimiter under which it has one."""
    for (place, line), delimiter in itertools.product(enumerate(lines[:MOST_TITLES]), DELIMITERS):
        if "path" in map(_column, line.split(delimiter)):
            return place, delimiter
    raise BadDataset(f"{file} has no header with a `path` column; add one: {','.join(COLUMNS)}")


def _header(titles: Iterable[str]) -> list[str]:
    names = [_column(title) for title in titles]
    for name in COLUMNS:
        if names.count(name) > 1:
            raise ValueError(f"`{name}` stands twice; keep one")
    return names


def _column(title: str) -> str:
    return re.sub(r"[\W_]+", "_", title.casefold()).strip("_").replace("capturedat", "captured_at")


def _refuse_misspellings(names: Iterable[str]) -> None:
    names = set(names)
    for name in sorted(names.difference(COLUMNS)):
        for meant in difflib.get_close_matches(name, set(COLUMNS) - names, 1, 0.75):
            raise ValueError(f"there is no column `{name}`; did you mean `{meant}`?")


def _cell(column: str, text: str) -> str:
    for pattern, advice in ARTIFACTS.items() if column in NAMES else ():
        if re.fullmatch(pattern, text):
            raise ValueError(f"{column}: {text!r} {advice}, or use JSON Lines if it is a name")
    # This is how an export keeps a spreadsheet from dropping the zeros of 007.
    return re.sub(r'^="(.*)"$', r"\1", text)
