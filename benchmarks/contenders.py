"""The models and engines whose embedding is compared."""

from collections.abc import Iterator
from dataclasses import dataclass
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
from hpm_reid.model.network import HPM
from hpm_reid.model.training import Recipe
from hpm_reid.model.training.packaging import REJECTED, package, sample_of

from .conditions import Conditions

PAPER = "hpm-r50"
PEERS = ("retail-0277", "retail-0287")
PEER_INPUT = Input(256, 128, "bgr", *parse_scaling("0-255"), "nchw", "bilinear")
FEW_CROPS = 12


@dataclass(frozen=True)
class Contender:
    model: Model
    trained: bool = True

    def engines(self, gpu: int | None) -> dict[str, Engine]:
        """On the CPU or on one GPU. Eager torch, which is the plain way, comes last."""
        model, found = self.model, dict[str, Engine]()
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


def everyone(run: Conditions, peers: Path | None) -> Iterator[Contender]:
    graphs = {name: _find(peers, name) for name in PEERS} if peers else {}
    ours = {model.id: model for model in (run.model, *_shipped())}
    yield from map(Contender, ours.values())
    paper = Recipe.load(PAPER)
    if all(model.architecture != paper.architecture for model in ours.values()):
        yield Contender(_untrained(run, paper), trained=False)
    for name, file in graphs.items():
        yield Contender(_imported(file, run.cache / name, crops=None))
        training = run.market / "bounding_box_train"
        rounded = _imported(file, run.cache / f"{name}-int8", crops=training)
        if rounded.manifest.int8_parity:
            yield Contender(rounded)
        else:
            cosine = rounded.manifest.metrics[REJECTED]
            print(f"\n{name} has no row in int8, whose mean cosine to float was {cosine}.")


def devices(run: Conditions) -> list[int | None]:
    return [None] if (gpu := find_gpu(run.device)) is None else [None, gpu]


def _shipped() -> Iterator[Model]:
    for file in sorted(SHIPPED.glob(f"*/{MANIFEST}")):
        if Manifest.model_validate_json(file.read_bytes()).architecture.task == "embed":
            yield Model.load(file.parent)


def _untrained(run: Conditions, recipe: Recipe) -> Model:
    folder = run.cache / f"{PAPER}-untrained"
    if not (folder / MANIFEST).exists():
        torch.manual_seed(0)
        network = HPM(recipe.architecture).eval().requires_grad_(False)
        # timm starts each block's last scale at zero, which might let a compiler drop the block.
        for module in network.modules():
            if isinstance(module, torch.nn.BatchNorm2d):
                module.weight.clamp_(min=0.2)
        files = [crop.path for crop in run.subset[1][:FEW_CROPS]]
        sample = sample_of(files, recipe.architecture)
        model = package(network, sample, name=folder.name, license="none", training={}, metrics={})
        model.save(folder)
    return Model.load(folder)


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
