"""Each model on each engine: its speed, its use of the device, and its accuracy."""

import statistics
import time
from collections.abc import Iterable, Mapping

import numpy as np
import torch

from hpm_reid.index.scoring import similarities
from hpm_reid.model import Model, images
from hpm_reid.model.engines import Embeddings, Engine, usable_cores
from hpm_reid.model.evaluation import evaluate
from hpm_reid.model.images import Pixels

from . import arithmetic, tables
from .conditions import Conditions
from .contenders import devices, engines_of
from .sets import kept

ROUNDS = 3
CHUNK = 256
COLUMNS = ("Model", "Engine", "GFLOP a crop", "Crops/s", "Times eager", "Share of the rate")
COLUMNS_ALONE = ("One crop, ms", "Times eager", "Rank-1", "mAP")


def report(run: Conditions, contenders: Iterable[Model]) -> None:
    torch.set_num_threads(usable_cores())
    field = list(contenders)
    for gpu in devices(run):
        peak = arithmetic.peak_rate(gpu, run.seconds)
        note = (
            f"The device multiplies float32 matrices at {peak / 1e9:,.0f} GFLOP/s. Narrower "
            "numbers can pass that rate. Crops are already decoded, and ours include their mirror "
            f"images. A model's engines take turns for {ROUNDS} rounds, and the median counts. "
            f"{run.describe_subset()}"
        )
        tables.begin("On the CPU" if gpu is None else "On the GPU", note, *COLUMNS, *COLUMNS_ALONE)
        crops = CHUNK if gpu is not None else max(16, 4 * usable_cores())
        for model in field:
            if engines := engines_of(model, gpu):
                _compare(run, model, engines, peak, crops)


def _compare(
    run: Conditions, model: Model, engines: Mapping[str, Engine], peak: float, crops: int
) -> None:
    operations = arithmetic.operations(model)
    pixels = images.read_for(model.architecture, [crop.path for crop in run.subset[1][:crops]])
    together, alone = (_paces(engines, some, run.seconds / ROUNDS) for some in (pixels, pixels[:1]))
    eager = next((name for name in engines if name.startswith("torch")), None)
    for name, engine in engines.items():
        tables.row(
            model.manifest.name,
            name,
            operations / 1e9,
            1 / together[name],
            eager and together[eager] / together[name],
            f"{operations / together[name] / peak:.0%}",
            1000 * alone[name],
            eager and alone[eager] / alone[name],
            *_accuracy(run, model, name, engine),
        )


def _paces(engines: Mapping[str, Engine], pixels: Pixels, seconds: float) -> dict[str, float]:
    """Seconds a crop. Taking turns, all the engines meet any change in the machine's speed."""

    def pace(engine: Engine) -> float:
        start, crops = time.perf_counter(), 0
        while (spent := time.perf_counter() - start) < seconds or not crops:
            crops += len(engine.embed(pixels))
        return spent / crops

    for engine in engines.values():
        engine.embed(pixels[: engine.batch])
    rounds = [{name: pace(engine) for name, engine in engines.items()} for _ in range(ROUNDS)]
    return {name: statistics.median(paces[name] for paces in rounds) for name in engines}


def _accuracy(run: Conditions, model: Model, name: str, engine: Engine) -> tuple[float, float]:
    queries, gallery = run.subset
    files = [crop.path for crop in (*queries, *gallery)]

    def embed() -> Embeddings:
        chunks = (files[start : start + CHUNK] for start in range(0, len(files), CHUNK))
        return np.concatenate(
            [engine.embed(images.read_for(model.architecture, chunk)) for chunk in chunks]
        )

    key = f"{run.market.resolve().name}-{len(files)}-{model.manifest.fingerprint}-{name}"
    asked, held = np.split(kept(run.cache, key, embed).astype(np.float32), [len(queries)])
    accuracy = evaluate(queries, asked, gallery, held, similarities)
    return accuracy.rank(1), accuracy.mean_average_precision
