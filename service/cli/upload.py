"""Enrolling crops from disk, each only once."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC
from functools import lru_cache

from ..client import Client, ClientError, Failure, InputCrop, pictures
from ..requests import Description
from .entries import Entry
from .progress import progress


@dataclass
class Tally:
    added: int = 0
    held: int = 0
    failed: int = 0
    unlabeled: int = 0

    def __str__(self) -> str:
        counts = {
            "enrolled": self.added,
            "already there": self.held,
            "not read": self.failed,
            "with no identity": self.unlabeled,
        }
        return ", ".join(f"{n:,} {what}" for what, n in counts.items() if n or what == "enrolled")


def upload(client: Client, entries: Sequence[Entry]) -> Tally:
    tally, sent, seen = Tally(), list[Entry](), set[str]()
    read = lru_cache(1)(pictures.read)

    def crops() -> Iterator[InputCrop]:
        for entry in entries:
            try:
                content = read(entry.path)
            except ClientError as error:
                entry.complain(error.detail)
                tally.failed += 1
                continue
            if (reference := _reference(content, entry.description)) in seen:
                tally.held += 1
                continue
            seen.add(reference)
            sent.append(entry)
            # A name that is not UTF-8 has no place in JSON.
            file = {"file": os.fsencode(entry.name).decode(errors="replace")}
            more = {"reference": reference, "metadata": file | (entry.description.metadata or {})}
            yield InputCrop(content).described(entry.description.model_copy(update=more))

    with progress() as show:
        show("crops", 0, len(entries))
        for outcome in client.enrolling(crops()):
            if isinstance(outcome, Failure):
                sent[outcome.crops[0]].complain(outcome.error.detail)
                tally.failed += 1
            else:
                tally.added += outcome.added
                tally.held += outcome.skipped
                tally.unlabeled += sum(crop.identity is None for crop in outcome.crops)
            show("crops", tally.added + tally.held + tally.failed, len(entries))
    return tally


def _reference(content: bytes, description: Description) -> str:
    """The same wherever the file lies, and however its description was spelled."""
    time = description.captured_at and description.captured_at.astimezone(UTC)
    said = description.model_copy(update={"captured_at": time}).model_dump_json(exclude_none=True)
    return hashlib.sha256(said.encode() + b"\n" + content).hexdigest()[:32]
