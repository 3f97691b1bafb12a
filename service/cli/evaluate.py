"""`hpm-reid evaluate`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..settings import Device, ModelName

CHUNK = 256


def evaluate(
    data: Annotated[
        Path, Argument(help="A folder with query and gallery folders, or one folder per identity.")
    ],
    model: ModelName = None,
    device: Device = "auto",
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Measure single-query CMC and mAP, on the engine that would serve."""
    import numpy as np

    from ...index.scoring import similarities
    from ...model import Embedder, datasets, evaluation
    from ...model.folder import DEFAULT_MODEL
    from .progress import progress

    queries, gallery = datasets.evaluation_split(data)
    embedder = Embedder(model or DEFAULT_MODEL, device)
    crops = gallery if queries is gallery else gallery + queries
    # In fp16, as a gallery stores them.
    embeddings = np.empty((len(crops), embedder.model.dimensions), np.float16)
    with progress() as show:
        for start in range(0, len(crops), CHUNK):
            chunk = crops[start : start + CHUNK]
            embeddings[start : start + CHUNK] = embedder.embed([crop.path for crop in chunk])
            show("embedding", start + len(chunk), len(crops))
    accuracy = evaluation.evaluate(
        queries, embeddings[-len(queries) :], gallery, embeddings[: len(gallery)], similarities
    )
    report = {
        "model": embedder.model.id,
        "engine": embedder.engine.name,
        "queries": len(accuracy.first_hits),
        "gallery": len(gallery),
    } | {name: round(figure, 2) for name, figure in accuracy.summary().items()}
    lines = (f"{name:8} {value}" for name, value in report.items())
    print(json.dumps(report) if as_json else "\n".join(lines))
