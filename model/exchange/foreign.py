"""Any ONNX or OpenVINO embedder, wrapped so that it takes and gives what our own graphs do."""

from pathlib import Path

import numpy as np

from ..engines import Embeddings
from ..errors import ModelError
from ..folder import Manifest, Model
from ..images import Pixels
from ..training.conversion import files_of
from ..training.packaging import PROBE_FIGURES, assemble, drawn, require_empty
from ..training.quantization import quantize
from ..vino import ov
from .inputs import Input
from .source import IMPORTED_TERMS, provenance, sample_in

BATCH_OF_ONE = "export it with a batch of one, or of any size"
FAILURES = (RuntimeError, ov.frontend.GeneralFailure, ov.frontend.OpConversionFailure)


def import_graph(
    file: Path,
    out: Path,
    takes: Input,
    *,
    output: str | None = None,
    mirror: bool = False,
    crops: Path | None = None,
    license: str | None = None,
) -> Model:
    """Write a model named for the folder `out`: in int8 if there are crops to fit that on."""
    require_empty(out)
    origin = provenance(file)
    try:
        graph = _wrapped(_opened(file, takes, output), takes, mirror)
        run = ov.Core().compile_model(graph, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    except FAILURES as error:
        raise ModelError(
            f"{file} cannot run on one crop of {takes.height} × {takes.width}; "
            f"check `--size`, or {BATCH_OF_ONE}. OpenVINO says: {_reason(error)}"
        ) from error
    architecture = takes.architecture(dimensions=graph.output().shape[1])
    operations = {node.get_type_name() for node in graph.get_ops()}
    if crops and "FakeQuantize" in operations:
        raise ModelError(f"{file} is already quantized; import it without `--crops`")

    def reference(pixels: Pixels) -> Embeddings:
        return np.concatenate([run(crop[None])[0] for crop in pixels])

    def convert(ranges: Pixels | None) -> dict[str, bytes]:
        if ranges is None:
            return files_of(graph, {})
        attends = bool(operations & {"Softmax", "ScaledDotProductAttention"})
        return files_of(quantize(graph.clone(), ranges, transformer=attends), {})

    _require_an_embedder(file, reference(drawn(PROBE_FIGURES, architecture)))
    manifest = Manifest(
        name=out.resolve().name,
        fingerprint="",
        architecture=architecture,
        license=license or IMPORTED_TERMS,
        training=origin | {"channels": takes.channels, "layout": takes.layout, "mirror": mirror},
        int8_parity=None,
        metrics={},
    )
    model = assemble(manifest, convert, reference, sample_in(crops, architecture))
    model.save(out)
    return model


def _opened(file: Path, takes: Input, output: str | None) -> ov.Model:
    """The file's graph, for one crop and with one output."""
    try:
        graph = ov.Core().read_model(file)
    except FAILURES as error:
        raise ModelError(
            f"{file} is damaged, has no file of its weights beside it, or has an operation that "
            f"OpenVINO lacks. OpenVINO says: {_reason(error)}"
        ) from error
    if len(graph.inputs) != 1:
        raise ModelError(f"{file} has {len(graph.inputs)} inputs; export it with the crops alone")
    chosen = [port for port in graph.outputs if output is None or output in port.names]
    if len(chosen) != 1:
        names = ", ".join(name for port in graph.outputs for name in sorted(port.names))
        raise ModelError(f"say with `--output` which output of {file} is the embedding: {names}")
    found = graph.input().partial_shape
    if not found.compatible(ov.PartialShape([-1, *takes.shape[1:]])):
        raise ModelError(f"{file} takes {found}, not {takes.shape}; check `--size` and `--layout`")
    if graph.input().element_type == ov.Type.i8:
        raise ModelError(f"{file} takes int8, which cannot hold 0 to 255; export it to take floats")
    if not graph.input().element_type.is_real() and takes.scales_levels:
        raise ModelError(f"{file} takes whole numbers, so its `--scaling` can only be 0-255")
    graph = ov.Model([chosen[0].get_node().input_value(0)], graph.get_parameters())
    batch = found.get_min_shape()[0] if found.rank.is_static else 1
    graph.reshape(takes.shape)
    # Such a graph would deal one crop out over the rows of its batch, and raise no error.
    if batch > 1 and not graph.output().partial_shape[0].compatible(ov.Dimension(1)):
        raise ModelError(f"{file} has a batch of {batch} built in; {BATCH_OF_ONE}")
    return graph


def _wrapped(graph: ov.Model, takes: Input, mirror: bool) -> ov.Model:
    """uint8 RGB (1, height, width, 3) in, and a unit vector (1, dimensions) out."""
    op = ov.opset13
    pixels = op.parameter([1, takes.height, takes.width, 3], np.uint8, name="pixels")
    levels = op.convert(pixels, "f32")
    if takes.scales_levels:
        mean, deviation = (np.array(v, np.float32) for v in (takes.mean, takes.deviation))
        levels = op.divide(op.subtract(levels, mean), deviation)
    if takes.channels == "bgr":
        levels = op.gather(levels, [2, 1, 0], 3)
    width_axis = 2
    if takes.layout == "nchw":
        levels, width_axis = op.transpose(levels, [0, 3, 1, 2]), 3
    dimensions = _dimensions(graph)
    summed = _applied(graph, levels, dimensions)
    if mirror:  # A second pass, since many graphs have their batch size built in.
        mirrored = op.gather(levels, np.arange(takes.width)[::-1].copy(), width_axis)
        summed = op.add(summed, _applied(graph, mirrored, dimensions))
    length = op.maximum(op.reduce_l2(summed, [1], keep_dims=True), np.float32(1e-12))
    wrapped = ov.Model([op.divide(summed, length)], [pixels])
    # The two passes have the same names, and quantizing tells nodes apart by them.
    for number, node in enumerate(wrapped.get_ordered_ops()):
        node.set_friendly_name(f"{node.get_type_name()}_{number}")
        for port in node.outputs():
            port.set_names(set())
    return wrapped


def _applied(graph: ov.Model, levels: ov.Node, dimensions: int) -> ov.Node:
    op, copy = ov.opset13, graph.clone()
    [opening], [result] = copy.get_parameters(), copy.get_results()
    opening.output(0).replace(op.convert(levels, opening.element_type).output(0))
    return op.reshape(op.convert(result.input_value(0), "f32"), [1, dimensions], False)


def _dimensions(graph: ov.Model) -> int:
    """Some graphs tell the size of their output only by running."""
    blank = np.zeros(graph.input().shape, graph.input().element_type.to_dtype())
    return int(ov.Core().compile_model(graph, "CPU")(blank)[0].size)


def _require_an_embedder(file: Path, embeddings: Embeddings) -> None:
    if not np.isfinite(embeddings).all() or not np.ptp(embeddings, axis=0).any():
        raise ModelError(
            f"{file} gives different crops the same embedding, or one that is not finite; "
            "check `--scaling` and `--output`"
        )


def _reason(error: Exception) -> str:
    """OpenVINO's message, less the places in its own source that it passed."""
    lines = (line.strip() for line in str(error).splitlines())
    return " ".join(line for line in lines if line and ".cpp:" not in line)
