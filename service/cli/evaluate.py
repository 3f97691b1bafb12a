"""`hpm-reid evaluate`."""

import json
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from ..errors import BadSettings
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
    fusion: Annotated[
        Literal["stripes", "parts"] | None,
        Option(help="Measure fusion instead: of stripes under occlusion, or of body parts."),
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
    if fusion and (rerank or curve or failures):
        raise BadSettings("--fusion takes none of --rerank, --curve and --failures")
    embedder = Embedder(model or DEFAULT_MODEL, device, parts=fusion == "parts")
    if fusion:
        from ..fusion_trial import FusionTrial

        with progress() as show:
            table = FusionTrial(embedder, queries, gallery, show).table()
        print(
            json.dumps({"model": embedder.model.id, "rows": table}) if as_json else _as_table(table)
        )
        return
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
        failures.chmod(0o600)  # It may have been there.
        charts.failure_sheet(whole.failures).save(failures, "PNG")


def _rounded(figures: dict[str, float]) -> dict[str, float]:
    return {name: round(figure, 2) for name, figure in figures.items()}


def _as_text(report: dict[str, object], rows: dict[str, dict[str, float]]) -> str:
    lines = [f"{name:8} {value}" for name, value in report.items()]
    for name, figures in rows.items():
        lines.append(f"{name:10}" + "".join(f"  {k} {v:6.2f}" for k, v in figures.items()))
    return "\n".join(lines)


def _as_table(rows: list[dict[str, str | float]]) -> str:
    """In Markdown."""
    columns = list({name: None for row in rows for name in row})
    cells = [columns, *([str(row.get(name, "")) for name in columns] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(
        f"| {' | '.join(map(str.ljust, line, widths, strict=True))} |" for line in cells
    )
