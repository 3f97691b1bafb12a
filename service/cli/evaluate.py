"""`hpm-reid evaluate`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..settings import Device, ModelName


def evaluate(
    data: Annotated[
        Path, Argument(help="A folder with query and gallery folders, or one folder per identity.")
    ],
    model: ModelName = None,
    device: Device = "auto",
    rerank: Annotated[
        bool, Option("--rerank", help="Also measure k-reciprocal re-ranking.")
    ] = False,
    curve: Annotated[Path | None, Option(help="Draw the CMC curves, as this PNG file.")] = None,
    failures: Annotated[
        Path | None, Option(help="Show the worst failures, as this PNG file.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Measure single-query CMC and mAP, on the engine that would serve."""
    from ...index.scoring import similarities
    from ...model import Embedder, charts, datasets
    from ...model.folder import DEFAULT_MODEL
    from ...model.trial import Trial
    from .progress import progress

    queries, gallery = datasets.evaluation_split(data)
    embedder = Embedder(model or DEFAULT_MODEL, device)
    with progress() as show:
        trial = Trial(embedder, queries, gallery, similarities, show)
        whole, others = trial.whole(), trial.scales()
        if rerank:
            others["re-ranked"] = trial.reranked()
    report = {
        "model": embedder.model.id,
        "engine": embedder.engine.name,
        "queries": len(whole.first_hits),
        "gallery": len(gallery),
        **_rounded(whole.summary()),
    }
    rows = {name: _rounded(accuracy.summary()) for name, accuracy in others.items()}
    print(json.dumps(report | rows) if as_json else _as_text(report, rows))
    if curve:
        charts.curves({"whole": whole} | others).save(curve, "PNG")
    if failures:
        failures.touch(0o600)  # It shows people.
        charts.failure_sheet(whole.failures).save(failures, "PNG")


def _rounded(figures: dict[str, float]) -> dict[str, float]:
    return {name: round(figure, 2) for name, figure in figures.items()}


def _as_text(report: dict[str, object], rows: dict[str, dict[str, float]]) -> str:
    lines = [f"{name:8} {value}" for name, value in report.items()]
    for name, figures in rows.items():
        lines.append(f"{name:10}" + "".join(f"  {k} {v:6.2f}" for k, v in figures.items()))
    return "\n".join(lines)
