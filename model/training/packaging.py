"""From a trained network to a model that every engine can serve."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import safetensors.numpy
from pydantic import JsonValue

from .. import figures, images
from ..architecture import Architecture
from ..engines import Embeddings, usable_cores
from ..engines.cpu import FAITHFUL, OpenVinoEngine, mean_cosine
from ..engines.eager import EagerEngine
from ..errors import ModelError
from ..folder import CARD, CAUTIOUS, FILES, PROBE, Manifest, Model, Parity, fingerprint
from ..images import Pixels
from ..network import Network
from .card import card
from .conversion import convert

SAMPLE_CROPS = 192
"""Two thirds fit the int8 ranges, and the others measure them."""
RANGE_FIGURES = range(100, 116)
# The probe travels with the model, so it shows drawn figures and never real people.
PROBE_FIGURES = range(2)
STRANGER_STEPS = (1.25, 3.5)
"""In Fisher's z, how many times the step from a half to a tenth leads on to each share."""
REJECTED = "mean cosine of the int8 that was rejected"


def require_empty(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise ModelError(f"{out} is a file; choose an output folder")
    if taken := [name for name in FILES if (out / name).exists()]:
        raise ModelError(f"{out} already holds a {taken[-1]}; choose another output folder")


def some_of[Item](crops: Sequence[Item]) -> list[Item]:
    """As many as `package` uses."""
    return [crops[row] for row in np.random.default_rng(0).permutation(len(crops))[:SAMPLE_CROPS]]


def sample_of(files: Sequence[images.File], architecture: Architecture) -> Pixels:
    return images.read_for(architecture, some_of(files))


def drawn(people: range, architecture: Architecture) -> Pixels:
    return images.read_for(architecture, [figures.draw(person) for person in people])


def package(
    network: Network,
    sample: Pixels | None,
    *,
    name: str,
    license: str,
    training: dict[str, JsonValue],
    metrics: dict[str, float],
    identities: Sequence[str | None] | None = None,
) -> Model:
    """`identities` are the sample's, if they are known."""
    manifest = Manifest(
        name=name,
        fingerprint="",
        architecture=network.architecture,
        license=license,
        training=training,
        int8_parity=None,
        metrics=metrics,
    )
    reference = EagerEngine(network).embed
    return assemble(manifest, partial(convert, network), reference, sample, identities)


def assemble(
    manifest: Manifest,
    convert: Callable[[Pixels | None], dict[str, bytes]],
    reference: Callable[[Pixels], Embeddings],
    sample: Pixels | None,
    identities: Sequence[str | None] | None = None,
) -> Model:
    """In int8 if there are crops, and if on them it is faithful to `reference`; else in float."""
    probe = drawn(PROBE_FIGURES, manifest.architecture)
    if manifest.architecture.task == "embed":
        people = drawn(RANGE_FIGURES, manifest.architecture) if sample is None else sample[:64]
        strangers = _strangers(reference(people), identities or range(len(people)))
        manifest = manifest.model_copy(update={"strangers": strangers})
    if sample is not None:
        ranges, checked = np.split(sample, [2 * len(sample) // 3])
        # Drawn figures are sharper and brighter than any one data set, which leaves headroom.
        files = convert(np.concatenate([ranges, drawn(RANGE_FIGURES, manifest.architecture)]))
        draft = _sealed(manifest, files, int8_parity=Parity(crops=0, probe=0))
        tuned = OpenVinoEngine(draft, usable_cores(), int8=True)
        cosine = mean_cosine(tuned.embed(checked), reference(checked))
        if cosine >= FAITHFUL:
            expected = OpenVinoEngine(draft, 1, int8=False).embed(probe)
            parity = Parity(crops=cosine, probe=mean_cosine(tuned.embed(probe), expected))
            return _sealed(manifest, files | _probe(probe, expected), int8_parity=parity)
        metrics = manifest.metrics | {REJECTED: round(float(np.nan_to_num(cosine)), 4)}
        manifest = manifest.model_copy(update={"metrics": metrics})
    return _sealed(manifest, convert(None) | _probe(probe, reference(probe)))


def with_metrics(model: Model, metrics: dict[str, float]) -> Model:
    return _sealed(model.manifest, model.files, metrics=model.manifest.metrics | metrics)


def _strangers(embeddings: Embeddings, identities: Sequence[object]) -> tuple[float, float]:
    """Cautious figures, raised for a model under which everyone looks alike.

    The pairs are few, and some may be of one person, so the tail is extrapolated from the bulk.
    """
    who = np.array(identities[: len(embeddings)])
    pairs = (embeddings @ embeddings.T)[np.triu(who[:, None] != who)]
    if not len(pairs):
        return CAUTIOUS
    half, tenth = np.quantile(np.arctanh(np.nan_to_num(pairs).clip(-0.999, 0.999)), [0.5, 0.9])
    tail = np.tanh(tenth + np.array(STRANGER_STEPS) * (tenth - half))
    common, rare = np.clip(tail, CAUTIOUS, (0.998, 0.999)).round(3).tolist()
    return common, rare


def _probe(pixels: Pixels, embeddings: Embeddings) -> dict[str, bytes]:
    return {PROBE: safetensors.numpy.save({"pixels": pixels, "embeddings": embeddings})}


def _sealed(manifest: Manifest, files: Mapping[str, bytes], **changes: object) -> Model:
    """The files with a manifest and a card that agree with them."""
    changes["fingerprint"] = fingerprint(manifest.architecture, files)
    manifest = manifest.model_copy(update=changes)
    return Model.of(manifest, {**files, CARD: card(manifest)})
