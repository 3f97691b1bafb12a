"""From a trained network to a model that every engine can serve."""

from collections.abc import Sequence

import numpy as np
import safetensors.numpy
from pydantic import JsonValue

from .. import figures, images
from ..datasets import LabeledCrop
from ..engines import usable_cores
from ..engines.cpu import OpenVinoEngine, mean_cosine
from ..engines.eager import EagerEngine, load_network
from ..folder import CARD, PROBE, Manifest, Model, Parity, fingerprint
from ..network import HPM
from .quantization import quantize

RANGE_CROPS = 128
PARITY_CROPS = 64
RANGE_FIGURES = range(100, 116)
PROBE_FIGURES = range(2)


def package(
    network: HPM,
    crops: Sequence[LabeledCrop],
    *,
    name: str,
    license: str,
    training: dict[str, JsonValue],
) -> Model:
    """Quantize on some of the crops, and measure on others what that costs."""
    architecture = network.architecture
    size = architecture.height, architecture.width
    order = np.random.default_rng(0).permutation(len(crops))
    sample = images.read([crops[row].path for row in order[: RANGE_CROPS + PARITY_CROPS]], *size)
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
        metrics={},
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
    return f"""# {manifest.name}

A person re-identification model for `hpm-reid serve --model`.

| | |
|---|---|
| Network | HPM on `{network.backbone}`, at {network.height} × {network.width} |
| Embedding | {network.bins} bins of {network.bin_dimensions} numbers |
| Training data | {training["crops"]:,} crops of {training["identities"]:,} identities |
| Mean cosine of int8 to float32 | {manifest.int8_parity.crops:.4f} |
| Terms | {manifest.license} |

`model.json` holds the whole recipe. `hpm-reid evaluate` measures accuracy.
""".encode()
