"""Training the body parser, which takes minutes on a CPU."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from ..architecture import REGIONS, Architecture
from ..folder import Model
from ..parsing import BodyParser
from . import augmentation, bodies
from .loop import Step
from .packaging import package, require_empty

ARCHITECTURE = Architecture(task="parse", backbone="resnet18.a1_in1k", height=128, width=64)
STEPS, BATCH, RATE = 600, 32, 3e-3
HELD_OUT = 10
"""The last person in this many is kept to measure the parser."""
TERMS = "Trained on Clothing Co-Parsing (Apache-2.0) and Penn-Fudan, whose terms apply."


def train_parser(
    clothing: Path,
    streets: Path,
    out: Path,
    *,
    steps: int = STEPS,
    pretrained: bool = True,
    report: Callable[[Step], None] = lambda step: None,
) -> Model:
    """Write a parser, given the folders of Clothing Co-Parsing and of Penn-Fudan."""
    require_empty(out)
    sets = [list(bodies.clothing_co_parsing(clothing)), list(bodies.penn_fudan(streets))]
    splits = [len(people) - max(1, len(people) // HELD_OUT) for people in sets]
    pixels, labels = _stack([*sets[0][: splits[0]], *sets[1][: splits[1]]])
    torch.manual_seed(0)
    network = BodyParser(ARCHITECTURE, pretrained=pretrained)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, steps, pct_start=0.1)
    for step in range(steps):
        rows = torch.randint(len(pixels), (BATCH,))
        levels, allowed = _as_a_camera_sees(pixels[rows], labels[rows])
        # A label may leave a choice of regions, and any of them is then right.
        logits = _enlarged(network.logits(levels))
        loss = (logits.logsumexp(1) - logits.masked_fill(~allowed, -1e4).logsumexp(1)).mean()
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        report(Step(step + 1, steps, loss.item()))
    network.eval()
    fashion, street = (_overlaps(network, s[split:]) for s, split in zip(sets, splits, strict=True))
    rows = torch.randint(len(pixels), (192,))
    model = package(
        network,
        _as_a_camera_sees(pixels[rows], labels[rows])[0].byte().numpy(),
        name=out.resolve().name,
        license=TERMS,
        training={"crops": len(pixels), "steps": steps},
        metrics={f"clothing {region} IoU": overlap for region, overlap in fashion.items()}
        | {"street person IoU": street["person"]},
    )
    model.save(out)
    return model


def _stack(people: list[bodies.Body]) -> tuple[Tensor, Tensor]:
    pixels, labels = (torch.tensor(np.stack(column)) for column in zip(*people, strict=True))
    return pixels, labels


def _as_a_camera_sees(pixels: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
    """Loosely cut, dull and blurred crops, and (crops, regions, height, width) allowed regions."""
    size = ARCHITECTURE.height, ARCHITECTURE.width
    grid = augmentation.framing(pixels, size, shift=0.12, zoom=0.17, scale=1.08 / bodies.MARGIN)
    levels = augmentation.blur(augmentation.sample(pixels, grid), share=0.9, coarsest=3)
    levels = augmentation.recolor(levels, 0.3)
    bits = augmentation.sample(labels[..., None], grid, "nearest").long().permute(0, 3, 1, 2)
    return levels, (bits >> torch.arange(len(REGIONS)).view(-1, 1, 1) & 1).bool()


def _enlarged(logits: Tensor) -> Tensor:
    size = ARCHITECTURE.height, ARCHITECTURE.width
    enlarged: Tensor = nn.functional.interpolate(logits, size, mode="bilinear")
    return enlarged


@torch.no_grad()
def _overlaps(network: BodyParser, people: list[bodies.Body]) -> dict[str, float]:
    """Intersection over union, in percent, under the same degradation as in training."""
    levels, allowed = _as_a_camera_sees(*_stack(people))
    found = _enlarged(network.logits(levels)).argmax(1)
    pairs = {"person": (found != 0, ~allowed[:, 0])} | {
        name: (found == REGIONS.index(name), allowed[:, REGIONS.index(name)])
        for name in ("middle", "lower")
    }
    return {
        name: round(100 * float((these & those).sum() / (these | those).sum().clamp(min=1)), 1)
        for name, (these, those) in pairs.items()
    }
