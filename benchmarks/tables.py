"""Markdown tables, printed a row at a time, since a row can take minutes."""

from collections.abc import Sequence

import numpy as np

NOTHING = "–"
FEW = "†"
FEW_NOTE = f"{FEW} marks a median of under 5 samples, and a 99th percentile of under 100."
ENOUGH = {50: 5, 99: 100}


def begin(title: str, note: str, *columns: str) -> None:
    print(f"\n### {title}\n\n{note}\n")
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: object) -> None:
    print("|", " | ".join(map(_cell, cells)), "|", flush=True)


def percentile(seconds: Sequence[float], which: int) -> str:
    """In milliseconds."""
    if not seconds:
        return NOTHING
    milliseconds = 1000 * float(np.percentile(seconds, which))
    return _cell(milliseconds) + FEW * (len(seconds) < ENOUGH[which])


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.{2 if abs(value) < 10 else 1 if abs(value) < 1000 else 0}f}"
    if isinstance(value, int):
        return f"{value:,}"
    return NOTHING if value is None else str(value)
