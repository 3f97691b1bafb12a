"""The training loop."""

import ctypes
import hashlib
import math
import platform
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch.utils.data import DataLoader

from ..datasets import LabeledCrop
from ..errors import BadRecipe
from ..network import HPM
from .augmentation import augment
from .batches import Batches
from .checkpoints import Checkpoint
from .objective import Objective
from .optimization import build_optimizer, set_rates
from .recipe import Recipe

CHECKPOINT_SECONDS = 60


@dataclass(frozen=True)
class Step:
    number: int
    total: int
    loss: float


def fit(
    recipe: Recipe,
    crops: Sequence[LabeledCrop],
    checkpoint_path: Path,
    device: torch.device,
    report: Callable[[Step], None],
) -> HPM:
    """Train a network, going on from the checkpoint if there is one."""
    batches = Batches(crops, recipe)
    torch.manual_seed(recipe.seed)
    download = recipe.pretrained and not checkpoint_path.exists()
    network = HPM(recipe.architecture, pretrained=download, drop_path=recipe.drop_path)
    if device.type == "cpu":
        _keep_freed_memory()
        # Over a hundred patches, plain products train faster here than the fused kernel.
        for attention in network.attentions():
            attention.fused_attn = False
    objective = Objective(network, batches.identities, recipe.loss).to(device)
    optimizer = build_optimizer(objective, recipe.optimizer)
    checkpoint = Checkpoint(checkpoint_path, _digest(recipe, crops), objective, optimizer)

    total, saved = len(batches), time.monotonic()
    steps = range(checkpoint.restore(), total)
    # On a CPU the cores are better spent on the network than on loaders.
    loaders = 0 if device.type == "cpu" else min(8, torch.get_num_threads())
    loader = DataLoader(batches, batch_size=None, sampler=steps, num_workers=loaders)
    for (pixels, labels), step in zip(loader, steps, strict=True):
        torch.manual_seed(recipe.seed * total + step)
        done = (step + 0.5) / total
        set_rates(optimizer, recipe.optimizer, done)
        patches = recipe.patches[int(done * len(recipe.patches))]
        levels = augment(pixels.to(device), recipe.augmentation)
        with torch.autocast(device.type, torch.bfloat16, enabled=_has_bfloat16(device)):
            loss = objective(levels, labels.to(device), patches)
        if not math.isfinite(loss.item()):
            raise BadRecipe(f"the loss diverged at step {step + 1}; lower the recipe's rates")
        loss.backward()
        if recipe.optimizer.clip:
            torch.nn.utils.clip_grad_norm_(objective.parameters(), recipe.optimizer.clip)
        optimizer.step()
        optimizer.zero_grad()
        if step + 1 == total or time.monotonic() - saved > CHECKPOINT_SECONDS:
            checkpoint.save(step + 1)
            saved = time.monotonic()
        report(Step(step + 1, total, loss.item()))
    return network.cpu().eval()


def _keep_freed_memory() -> None:
    """glibc hands large tensors back to the kernel, and each step then pays to fault them in."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_max = -1, -4
        libc = ctypes.CDLL(None)
        libc.mallopt(mmap_max, 0)
        libc.mallopt(trim_threshold, -1)


def _has_bfloat16(device: torch.device) -> bool:
    """Where the hardware lacks it, bfloat16 is emulated and slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu._is_avx512_bf16_supported())


def _digest(recipe: Recipe, crops: Sequence[LabeledCrop]) -> str:
    listing = [(crop.identity, crop.path.name) for crop in crops]
    return hashlib.sha256(f"{recipe.model_dump_json()}{listing}".encode()).hexdigest()
