"""The training loop."""

import ctypes
import hashlib
import math
import platform
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.utils.data import DataLoader

from ..datasets import LabeledCrop
from ..engines.eager import load_network
from ..errors import BadRecipe
from ..folder import Model
from ..network import HPM
from .augmentation import augment
from .batches import Batches
from .checkpoints import Checkpoint
from .hiding import Hider
from .objective import Objective
from .optimization import Anchor, build_optimizer, set_rates
from .recipe import Recipe, at
from .teaching import Teacher, teacher_of

CHECKPOINT_SECONDS = 60
IMPRINTED_CROPS = 2


@dataclass(frozen=True)
class Step:
    number: int
    total: int
    """An estimate, in a run that follows the clock."""
    loss: float


def fit(
    recipe: Recipe,
    crops: Sequence[LabeledCrop],
    checkpoint_path: Path,
    device: torch.device,
    report: Callable[[Step], None],
    init: Model | None = None,
) -> HPM:
    """Train a network, from `init` if given, going on from the checkpoint if there is one."""
    batches, imitated = Batches(crops, recipe), teacher_of(recipe)
    teacher = Teacher(imitated, device) if imitated else None
    torch.manual_seed(recipe.seed)
    fresh = not checkpoint_path.exists()
    download = recipe.pretrained and (any(recipe.optimizer.anchor) or (fresh and not init))
    network = HPM(recipe.architecture, pretrained=download, drop_path=recipe.drop_path)
    network.to(memory_format=torch.channels_last)
    if device.type == "cpu":
        _keep_freed_memory()
        # Over a hundred patches, plain products train faster here than the fused kernel.
        for attention in network.attentions():
            attention.fused_attn = False
    objective = Objective(network, batches.identities, recipe.loss).to(device)
    optimizer = build_optimizer(objective, recipe.optimizer)
    anchor, hide = Anchor(network.backbone, recipe.optimizer.anchor), Hider(recipe.hiding, device)
    run = _digest(recipe, crops, init, imitated)
    checkpoint = Checkpoint(checkpoint_path, run, objective, optimizer)
    if fresh and init:
        _start_from(init, network)
    if fresh and (init or teacher):
        pixels, labels = map(torch.tensor, batches.examples(IMPRINTED_CROPS))
        if init and teacher:
            teacher.require_related(network, pixels[: recipe.batch].to(device).float())
        objective.imprint(pixels, labels, teacher)

    total, allowed = len(batches), 60 * (recipe.minutes or math.inf)
    taken, seconds = checkpoint.restore()
    steps = range(taken, total if seconds < allowed else taken)
    saved = time.monotonic()
    began = saved - seconds
    for (pixels, labels), step in zip(_loader(batches, steps, device), steps, strict=True):
        torch.manual_seed(recipe.seed * total + step)
        done = max((step + 0.5) / total, seconds / allowed)
        set_rates(optimizer, recipe.optimizer, done)
        pixels, labels = pixels.to(device), labels.to(device)
        views = augment(pixels, recipe.augmentation)
        levels, seen = hide(views, labels)
        # The teacher sees nothing hidden, so a bin learns to ignore what covers the others.
        lessons = None
        if teacher and recipe.lessons == "crop":
            lessons = teacher.recall(batches.plan[step].tolist(), pixels)
        elif teacher:
            lessons = teacher.bins(views)
        with torch.autocast(device.type, torch.bfloat16, enabled=_has_bfloat16(device)):
            loss = objective(levels, seen, labels, at(recipe.patches, done), lessons)
        if not math.isfinite(loss.item()):
            raise BadRecipe(f"the loss diverged at step {step + 1}; lower the recipe's rates")
        loss.backward()
        if recipe.optimizer.clip:
            torch.nn.utils.clip_grad_norm_(objective.parameters(), recipe.optimizer.clip)
        optimizer.step()
        optimizer.zero_grad()
        anchor.pull(optimizer, done)
        seconds = time.monotonic() - began
        left = min(total - step - 1, _steps_left(step + 1, seconds, allowed))
        if not left or time.monotonic() - saved > CHECKPOINT_SECONDS:
            checkpoint.save(step + 1, seconds)
            saved = time.monotonic()
        report(Step(step + 1, step + 1 + math.ceil(left), loss.item()))
        if not left:
            break
    return network.cpu().eval()


def _loader(
    batches: Batches, steps: range, device: torch.device
) -> Iterable[tuple[Tensor, Tensor]]:
    if device.type == "cpu":  # Its cores are better spent on the network than on loaders.
        return DataLoader(batches, None, sampler=steps)
    # Workers that are not forked run the caller's script again, and each get a copy of the crops.
    return DataLoader(
        batches,
        None,
        sampler=steps,
        num_workers=min(8, torch.get_num_threads()),
        pin_memory=True,
        multiprocessing_context="fork" if platform.system() == "Linux" else None,
    )


def _start_from(init: Model, network: HPM) -> None:
    try:
        network.load_state_dict(load_network(init).state_dict())
    except RuntimeError:
        raise BadRecipe(
            f"the weights of {init.id} do not fit the recipe's architecture; "
            "remove that section, or use the recipe `fine-tune`"
        ) from None


def _steps_left(taken: int, seconds: float, allowed: float) -> float:
    """How many more fit in the time allowed, at the pace so far."""
    return max(0, allowed - seconds) * taken / max(seconds, 1e-9)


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


def _digest(
    recipe: Recipe, crops: Sequence[LabeledCrop], init: Model | None, teacher: Model | None = None
) -> str:
    listing = [init and init.id, *((crop.identity, crop.path.name) for crop in crops)]
    listing += [teacher.id] if teacher else []
    # Without the defaults, a run goes on after an upgrade that adds an option.
    options = recipe.model_dump_json(exclude_defaults=True, exclude={"teacher"})
    return hashlib.sha256(f"{options}{listing}".encode()).hexdigest()
