"""The models and engines whose embedding is compared."""

from collections.abc import Iterator
from pathlib import Path

import torch

from hpm_reid.model import Model, ModelError
from hpm_reid.model.engines import Engine, find_gpu, usable_cores
from hpm_reid.model.engines.cpu import OpenVinoEngine
from hpm_reid.model.engines.cuda import CudaEngine
from hpm_reid.model.engines.eager import EagerEngine, load_network
from hpm_reid.model.exchange.foreign import import_graph
from hpm_reid.model.exchange.inputs import Input, parse_scaling
from hpm_reid.model.folder import MANIFEST, SHIPPED, Manifest
from hpm_reid.model.training.packaging import REJECTED

from .conditions import Conditions

PEERS = ("retail-0277", "retail-0287")
PEER_INPUT = Input(256, 128, "bgr", *parse_scaling("0-255"), "nchw", "bilinear")


def engines_of(model: Model, gpu: int | None) -> dict[str, Engine]:
    """On the CPU or on one GPU. Eager torch, which is the plain way, comes last."""
    found = dict[str, Engine]()
    if gpu is None:
        precisions = [True, False] if model.manifest.int8_parity else [False]
        if model.architecture.foreign:  # Its float form is a contender of its own.
            precisions = precisions[:1]
        tuned = [OpenVinoEngine(model, usable_cores(), int8=int8) for int8 in precisions]
        found |= {engine.name: engine for engine in tuned}
    if model.architecture.foreign:
        return found
    if gpu is None:
        return found | {EagerEngine.name: EagerEngine(load_network(model))}
    eager = EagerEngine(load_network(model).to(f"cuda:{gpu}", torch.float16))
    eager.batch = CudaEngine.batch
    return {CudaEngine.name: CudaEngine(model, gpu), "torch-fp16": eager}


def everyone(run: Conditions, peers: Path | None) -> Iterator[Model]:
    graphs = {name: _find(peers, name) for name in PEERS} if peers else {}
    ours = {model.id: model for model in (run.model, *_shipped())}
    yield from ours.values()
    for name, file in graphs.items():
        yield _imported(file, run.cache / name, crops=None)
        training = run.market / "bounding_box_train"
        rounded = _imported(file, run.cache / f"{name}-int8", crops=training)
        if rounded.manifest.int8_parity:
            yield rounded
        else:
            cosine = rounded.manifest.metrics[REJECTED]
            print(f"\n{name} has no row in int8, whose mean cosine to float was {cosine}.")


def devices(run: Conditions) -> list[int | None]:
    return [None] if (gpu := find_gpu(run.device)) is None else [None, gpu]


def _shipped() -> Iterator[Model]:
    for file in sorted(SHIPPED.glob(f"*/{MANIFEST}")):
        if Manifest.model_validate_json(file.read_bytes()).architecture.task == "embed":
            yield Model.load(file.parent)


def _find(peers: Path, name: str) -> Path:
    """Of Intel's FP16, FP16-INT8 and FP32 folders, the last."""
    files = [file for file in peers.rglob(f"*{name}.xml") if "INT8" not in file.parent.name]
    if not files:
        raise ModelError(f"{peers} holds no person-reidentification-{name}.xml")
    return max(files)


def _imported(file: Path, folder: Path, crops: Path | None) -> Model:
    if (folder / MANIFEST).exists():
        return Model.load(folder)
    return import_graph(file, folder, PEER_INPUT, crops=crops)
