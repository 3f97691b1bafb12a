"""A search's results on standard output: as a table, as JSON or as CSV."""

import csv
import json
import sys
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from ...index import Match
from ..client.batches import BLAME
from ..responses import Failure, Result
from .entries import Entry
from .text import cell, printable

Results = Sequence[Result | Failure]

OF_A_MATCH = ("rank", "identity", "similarity", "camera", "track", "captured_at", "file", "crop_id")
COLUMNS = ("query", "verdict", "threshold", *OF_A_MATCH)
# A pipe has no width to fit.
UNBOUNDED = 10_000


def as_json(entries: Sequence[Entry], results: Results) -> None:
    """The API's results, with `files` in place of `crops`."""
    answers = [
        {"files": [str(entries[place].path) for place in result.crops]}
        | result.model_dump(mode="json", exclude={"crops"})
        for result in results
    ]
    print(json.dumps({"results": answers}))


def as_csv(entries: Sequence[Entry], results: Results) -> None:
    """A row for each match, and one for a query that has none."""
    writer = csv.DictWriter(sys.stdout, COLUMNS, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writeheader()
    for result in results:
        query: dict[str, object] = {"query": str(entries[result.crops[0]].path), "verdict": "error"}
        matches = []
        if isinstance(result, Result):
            query |= {"verdict": result.verdict, "threshold": round(result.threshold, 4)}
            matches = list(_rows(result.matches))
        for row in (query | match for match in matches or [{}]):
            writer.writerow({k: cell(v) if isinstance(v, str) else v for k, v in row.items()})


def as_table(entries: Sequence[Entry], results: Results) -> None:
    console = Console(width=None if sys.stdout.isatty() else UNBOUNDED)
    for result in (result for result in results if isinstance(result, Result)):
        more = f" and {len(result.crops) - 1} more" * (len(result.crops) > 1)
        verdict = f"match, {result.identity}" if result.identity else result.verdict
        title = f"{entries[result.crops[0]].path}{more}: {verdict}"
        console.print(Text(printable(f"{title} (threshold {result.threshold:.3f})"), "bold"))
        if not (rows := list(_rows(result.matches))):
            best = result.best_similarity
            cut = f"the best, at {best:.3f}, is below --min-similarity" if best is not None else ""
            console.print(Text(f"  {cut or 'no crop passes the filters, or the gallery is empty'}"))
            continue
        filled = [name for name in OF_A_MATCH if any(row[name] is not None for row in rows)]
        # An id is long, and only needed where nothing else says which crop it is.
        shown = [name for name in filled if name != "crop_id" or "file" not in filled]
        table = Table(*(Column(name, overflow="fold") for name in shown), box=None)
        for row in rows:
            table.add_row(*(_text(row[name]) for name in shown))
        console.print(table)


def culprit(entries: Sequence[Entry], failure: Failure) -> Entry:
    blame = BLAME.match(failure.error.detail)
    return entries[int(blame[1]) if blame else failure.crops[0]]


def _rows(matches: Sequence[Match]) -> Iterator[dict[str, object]]:
    for rank, match in enumerate(matches, 1):
        crop, file = match.crop, match.crop.metadata.get("file")
        time = crop.captured_at and crop.captured_at.isoformat().replace("+00:00", "Z")
        values = rank, match.identity, round(match.similarity, 4), crop.camera, crop.track, time
        yield dict(zip(OF_A_MATCH, (*values, file and str(file), crop.id), strict=True))


def _text(value: object) -> Text:
    """Rich would read a plain string as markup."""
    if isinstance(value, float):
        return Text(f"{value:.3f}")
    return Text("-" if value is None else printable(value))
