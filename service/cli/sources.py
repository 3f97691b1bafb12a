"""From the paths on a command line to crops. All are checked before the first is sent."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...model import datasets
from ...model.errors import BadDataset
from ..client.inputs import describe
from . import manifests
from .clock import Clock
from .entries import Entry, blaming
from .text import warn

# A shell's `*` hands these over too.
LITTER = re.compile(r"(eh)?thumbs\.db|desktop\.ini|\.ds_store|\._.*|__macosx", re.IGNORECASE)
# More than a data set's scan takes. A user must hear if the others cannot be read.
PICTURES = datasets.SUFFIXES | {".gif", ".heic", ".heif", ".jfif", ".jxl"}


def gather(paths: Sequence[Path], clock: Clock, *, labeled: bool) -> list[Entry]:
    entries, nameless = list[Entry](), list[Path]()
    for path in paths:
        if LITTER.fullmatch(path.name):
            continue
        if path.is_dir():
            files = _pictures(path, labeled)
            entries += [entry for file in files if (entry := _entry(file, path, labeled))]
            nameless += [path] * all(_is_plain(file, path) for file in files)
        elif not path.exists():
            raise BadDataset(f"there is no file or folder {path}")
        elif path.suffix.lower() in manifests.SUFFIXES:
            entries += manifests.read(path, clock)
        elif entry := _entry(path, path.parent, labeled):
            entries.append(entry)
    if labeled and len(nameless) > 1:
        raise BadDataset(
            f"{nameless[0]} and {nameless[1]} may be identities; if so give the folder that holds "
            "them, and if not pass --unlabeled"
        )
    if not entries:
        raise BadDataset("these paths hold no crops")
    return entries if labeled else _updated(entries, {"identity": None})


def overruled(entries: Sequence[Entry], **flags: str | None) -> list[Entry]:
    """The same crops, with the fields that flags give in place of their own."""
    return _updated(entries, {name: value for name, value in describe(flags) if value is not None})


def _updated(entries: Sequence[Entry], fields: dict[str, object]) -> list[Entry]:
    if not fields:
        return list(entries)
    return [replace(e, description=e.description.model_copy(update=fields)) for e in entries]


def _pictures(folder: Path, labeled: bool) -> list[Path]:
    for split in (*folder.glob("bounding_box_*"), *folder.glob("*/bounding_box_*")) * labeled:
        raise BadDataset(f"{split} is part of a data set, not an identity; give that folder")
    files = []
    for path in sorted(folder.rglob("*")):
        if any(step.startswith((".", "__MACOSX")) for step in path.relative_to(folder).parts):
            continue
        if path.suffix.lower() in PICTURES:
            files.append(path)
        elif path.is_symlink() and path.is_dir():
            warn(f"{path} is a link to a folder, and is passed over; give it by itself")
    if not files:
        raise BadDataset(f"{folder} holds no images")
    return files


def _is_plain(file: Path, folder: Path) -> bool:
    """Whether neither its name nor its place says who it shows."""
    return file.parent == folder and not datasets.MARKET_NAME.match(file.name)


def _entry(file: Path, folder: Path, labeled: bool) -> Entry | None:
    """None for Market's junk, where names are labels."""
    steps, fields = file.relative_to(folder).parts, {}
    if crop := not _is_plain(file, folder) and datasets.label(file, folder):
        fields = {"identity": crop.identity if labeled else None, "camera": crop.camera}
    elif crop is None and labeled:
        return None
    # The name of an identity's folder would outlast a renaming of the identity.
    name = "/".join(steps[1:] if labeled and len(steps) > 1 else steps)
    with blaming(file):
        return Entry(file, name, describe(fields))
