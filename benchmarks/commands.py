"""Each command that ends in seconds, from the start of its process to its exit."""

import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

import numpy as np

from hpm_reid.index import Galleries, NewCrop
from hpm_reid.service.settings import DEFAULT_GALLERY

from . import tables, toy
from .conditions import Conditions, Crops
from .processes import HPM_REID, environment, mebibytes
from .routes import CROPS, tidy
from .samples import BOXES, CAMERA, FORMS, Samples

SHOTS = 8


def report(run: Conditions, sizes: Sequence[int] = CROPS) -> None:
    note = (
        f"The gallery holds {len(run.people.gallery):,} crops. {FORMS} A command is repeated for "
        f"{run.seconds:g} s. The memory is its own, and not the server's. {tables.FEW_NOTE}"
    )
    columns = ("Command", "On", "Crops", "Crops/s", "Median, ms", "99th, ms", "Peak, MiB")
    tables.begin("Commands", note, *columns)
    samples, folder = Samples(run.people), run.scratch / "commands"
    data = shutil.copytree(run.data, folder / "data")

    def measure(
        command: str,
        *arguments: object,
        on: str | None = None,
        crops: int | None = None,
        undo: Callable[[], object] = lambda: None,
    ) -> None:
        runs, end = list[tuple[float, float]](), time.perf_counter() + run.seconds
        while time.perf_counter() < end or not runs:
            runs.append(execute(*command.split(), *arguments))
            undo()
        seconds, peaks = zip(*runs, strict=True)
        rate = crops and crops / float(np.median(seconds))
        latencies = (tables.percentile(seconds, which) for which in (50, 99))
        tables.row(f"`{command}`", on, crops, rate, *latencies, round(max(peaks)))

    with run.serving(data) as server:
        start, peak = tables.percentile([server.start_seconds], 50), round(server.peak_mebibytes())
        tables.row("`serve`", "until `/ready`", None, None, start, None, peak)
        options = ("--url", server.http.base_url, "--camera", CAMERA)
        for command, form, crops in product(("search", "enroll"), ("crops", "frames"), sizes):
            manifest = _manifest(folder, samples, form, crops)
            measure(command, manifest, *options, on=form, crops=crops, undo=lambda: tidy(server))

    own, backup, copy = ("--data-dir", data), folder / "backup", folder / "copy"
    measure("migrate", *own)
    measure("audit", *own)
    measure("keys create", "--scope", "search", *own)
    measure("keys list", *own)
    with Galleries(data) as galleries:
        key = galleries.keys.all()[0].id
    measure("keys revoke", key, *own)
    stored = len(run.people.gallery)
    measure("backup", backup, *own, crops=stored, undo=lambda: backup.replace(folder / "kept"))
    measure(
        "restore",
        folder / "kept",
        "--data-dir",
        copy,
        crops=stored,
        undo=lambda: shutil.rmtree(copy),
    )

    model, crops = ("--model", run.model_name), max(sizes)
    device, old = ("--device", run.device), _on_another_model(folder / "old", samples.files[:crops])

    def put_back() -> None:
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(old, copy)

    put_back()
    measure("reindex", *model, *device, "--data-dir", copy, on="crops", crops=crops, undo=put_back)
    people = _by_person(folder / "people", run.subset[1], crops)
    measure("evaluate", people, *model, *device, on="crops", crops=len([*people.glob("*/*")]))
    if not run.model.architecture.foreign:
        graph, imported, size = folder / "model.onnx", folder / "imported", run.model.architecture
        measure(
            "model export",
            folder / "new.onnx",
            *model,
            "--layout",
            "nchw",
            undo=lambda: (folder / "new.onnx").replace(graph),
        )
        stated = (
            "--size",
            f"{size.height}x{size.width}",
            "--channels",
            "rgb",
            "--scaling",
            "0-255",
        )
        measure("model import", graph, imported, *stated, undo=lambda: shutil.rmtree(imported))


def execute(*arguments: object) -> tuple[float, float]:
    """The seconds that a command takes, and its peak memory in MiB."""
    start, peak, command = time.perf_counter(), 0.0, [HPM_REID, *map(str, arguments)]
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, env=environment())
        # The peak that the system reports at the exit would include this process's own.
        while process.poll() is None:
            with suppress(IndexError):  # It has just ended.
                peak = mebibytes(process.pid, "VmHWM")
            time.sleep(0.01)
        if process.returncode:
            output.seek(0)
            raise RuntimeError(f"{' '.join(command)} failed:\n{output.read().decode()}")
    return time.perf_counter() - start, peak


def _manifest(folder: Path, samples: Samples, form: str, crops: int) -> Path:
    lines = ["path;box"]
    for place in range(crops):
        number, box = divmod(place, len(BOXES)) if form == "frames" else (place, None)
        file = folder / f"{form}-{number}.jpg"
        file.write_bytes((samples.files if box is None else samples.frames)[number])
        lines.append(f"{file.name};{'' if box is None else ','.join(map(str, BOXES[box]))}")
    (manifest := folder / "manifest.csv").write_text("\n".join(lines))
    return manifest


def _by_person(folder: Path, crops: Crops, most: int) -> Path:
    """A folder for each of a few identities, with a few of their crops."""
    for identity in sorted({crop.identity for crop in crops if crop.identity})[
        : max(2, most // SHOTS)
    ]:
        (person := folder / identity).mkdir(parents=True)
        for place, crop in enumerate([c for c in crops if c.identity == identity][:SHOTS]):
            shutil.copy(crop.path, person / f"{place}.jpg")
    return folder


def _on_another_model(folder: Path, files: Sequence[bytes]) -> Path:
    """A data folder whose gallery has these images."""
    folder.mkdir()
    model = toy.write(folder, dimensions=8)
    vectors = np.random.default_rng(0).standard_normal((len(files), model.dimensions), np.float32)
    with Galleries(folder / "data") as galleries:
        new = [NewCrop(image=file) for file in files]
        galleries.create(DEFAULT_GALLERY, model).enroll(vectors, new, model=model.id)
    return folder / "data"
