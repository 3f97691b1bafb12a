"""From a trained network to a model that every engine can serve."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import safetensors.numpy
from pydantic import JsonValue

from .. import figures, images
from ..architecture import Architecture
from ..datasets import LabeledCrop
from ..engines import usable_cores
from ..engines.cpu import OpenVinoEngine, mean_cosine
from ..engines.eager import EagerEngine, load_network
from ..errors import ModelError
from ..folder import CARD, MANIFEST, PROBE, Manifest, Model, Parity, fingerprint
from ..images import Pixels
from ..network import Network
from .quantization import quantize

RANGE_CROPS = 128
PARITY_CROPS = 64
RANGE_FIGURES = range(100, 116)
PROBE_FIGURES = range(2)


def require_empty(out: Path) -> None:
    if any((out / name).exists() for name in (MANIFEST, CARD)):
        raise ModelError(f"{out} already holds a model or a README; choose another output folder")


def sample_of(crops: Sequence[LabeledCrop], architecture: Architecture) -> Pixels:
    """As many of the crops as `package` uses."""
    rows = np.random.default_rng(0).permutation(len(crops))[: RANGE_CROPS + PARITY_CROPS]
    return images.read([crops[row].path for row in rows], architecture.height, architecture.width)


def package(
    network: Network,
    sample: Pixels,
    *,
    name: str,
    license: str,
    training: dict[str, JsonValue],
    metrics: dict[str, float],
) -> Model:
    """Quantize on some of the crops, and measure on others what that costs."""
    architecture = network.architecture
    size = architecture.height, architecture.width
    # Drawn figures are sharper and brighter than any one data set, which leaves headroom.
    vivid = images.read([figures.draw(person) for person in RANGE_FIGURES], *size)
    files = quantize(network, np.concatenate([sample[:RANGE_CROPS], vivid]))
    manifest = Manifest(
        name=name,
        fingerprint=fingerprint(architecture, files),
        architecture=architecture,
        license=license,
        training=training,
        int8_parity=Parity(crops=0, probe=0),
        metrics=metrics,
    )
    draft = Model.of(manifest, files)
    tuned = OpenVinoEngine(draft, usable_cores(), int8=True)
    # The probe travels with the model, so it shows drawn figures and never real people.
    drawn = images.read([figures.draw(person) for person in PROBE_FIGURES], *size)
    expected = EagerEngine(load_network(draft)).embed(drawn)
    probe = safetensors.numpy.save({"pixels": drawn, "embeddings": expected})
    checked = sample[-PARITY_CROPS:]
    parity = Parity(
        crops=mean_cosine(tuned.embed(checked), EagerEngine(network).embed(checked)),
        probe=mean_cosine(tuned.embed(drawn), expected),
    )
    manifest = manifest.model_copy(update={"int8_parity": parity})
    return Model.of(manifest, files | {PROBE: probe, CARD: _card(manifest)})


def _card(manifest: Manifest) -> bytes:
    network, training = manifest.architecture, manifest.training
    size = f"`{network.backbone}`, at {network.height} × {network.width}"
    if network.task == "parse":
        purpose = "A body parser, which cuts the `parts` streams of a gallery."
        rows = {"Network": f"a feature pyramid on {size}"}
    else:
        purpose = "A person re-identification model for `hpm-reid serve --model`."
        rows = {
            "Network": f"HPM on {size}",
            "Embedding": f"{network.bins} bins of {network.bin_dimensions} numbers",
        }
    counts = (f"{training[what]:,} {what}" for what in ("crops", "identities") if what in training)
    rows |= {"Training data": " of ".join(counts)}
    rows |= {name: f"{figure:g}" for name, figure in manifest.metrics.items()}
    rows |= {"Mean cosine of int8 to float32": f"{manifest.int8_parity.crops:.4f}"}
    rows |= {"Terms": manifest.license}
    table = "".join(f"| {name} | {value} |\n" for name, value in rows.items() if value)
    return f"# {manifest.name}\n\n{purpose}\n\n| | |\n|---|---|\n{table}".encode()
