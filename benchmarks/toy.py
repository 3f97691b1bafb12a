"""A model that compiles in milliseconds, for checks in which its accuracy does not matter."""

from pathlib import Path

import numpy as np
import safetensors.numpy

from hpm_reid.model import Model
from hpm_reid.model.architecture import FOREIGN, Architecture
from hpm_reid.model.folder import (
    CARD,
    GRAPH,
    GRAPH_CONSTANTS,
    PROBE,
    WEIGHTS,
    Manifest,
    fingerprint,
)
from hpm_reid.model.vino import ov

HEIGHT, WIDTH = 16, 8


def write(folder: Path, dimensions: int = 32) -> Model:
    """A random projection of a crop's pixels."""
    op = ov.opset13
    pixels = op.parameter([1, HEIGHT, WIDTH, 3], np.uint8)
    levels = op.subtract(op.reshape(op.convert(pixels, "f32"), [1, -1], False), np.float32(127.5))
    matrix = np.random.default_rng(0).standard_normal((HEIGHT * WIDTH * 3, dimensions), np.float32)
    vector = op.normalize_l2(op.matmul(levels, matrix, False, False), [1], 1e-12, "add")
    ov.save_model(ov.Model([vector], [pixels]), folder / GRAPH, compress_to_fp16=False)
    files = {name: (folder / name).read_bytes() for name in (GRAPH, GRAPH_CONSTANTS)}
    files |= dict.fromkeys((WEIGHTS, PROBE), safetensors.numpy.save({})) | {CARD: b""}
    architecture = Architecture(
        backbone=FOREIGN, height=HEIGHT, width=WIDTH, scales=(1,), bin_dimensions=dimensions
    )
    manifest = Manifest(
        name="toy",
        fingerprint=fingerprint(architecture, files),
        architecture=architecture,
        license="none",
        training={},
        int8_parity=None,
        metrics={},
    )
    model = Model.of(manifest, files)
    model.save(folder)
    return model
