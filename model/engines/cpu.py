"""The CPU engine: OpenVINO, in int8 wherever that is faithful."""

import logging
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from ..folder import GRAPH, GRAPH_CONSTANTS, PROBE, WEIGHTS, Model
from ..images import Pixels
from ..vino import ov
from . import Embeddings

FAITHFUL = 0.99
"""The least mean cosine between int8 and float embeddings at which int8 is served."""

log = logging.getLogger(__name__)


def open_cpu_engine(model: Model, threads: int) -> "OpenVinoEngine":
    """int8 if it suits both the model and this processor; one without VNNI can saturate."""
    made = model.manifest.int8_parity
    if made.crops >= FAITHFUL:
        engine = OpenVinoEngine(model, threads, int8=True)
        probe = model.tensors(PROBE)
        here = mean_cosine(engine.embed(probe["pixels"]), probe["embeddings"])
        if 1 - here <= 2 * (1 - made.probe) + 1e-3:
            return engine
    log.warning("int8 is not faithful for %s on this processor, so it runs in float", model.id)
    return OpenVinoEngine(model, threads, int8=False)


def mean_cosine(these: Embeddings, those: Embeddings) -> float:
    return float(np.vecdot(these, those).mean())


class OpenVinoEngine:
    """Runs one crop and its mirror image at a time, so no crop depends on its batch.

    A batch gives each core a crop of its own, which is fastest in all. A lone crop is spread over
    all the cores, which is fastest for it.
    """

    def __init__(self, model: Model, threads: int, *, int8: bool) -> None:
        self.name = "openvino-int8" if int8 else "openvino-float32"
        self.batch = 4 * threads
        self._dimensions = model.architecture.dimensions
        core = ov.Core()
        graph = _read_graph(core, model)
        if not int8:
            _drop_ranges(graph)

        def compile_for(streams: int) -> ov.CompiledModel:
            options = {
                "NUM_STREAMS": streams,
                "INFERENCE_NUM_THREADS": threads,
                # Left alone, this would be bf16 or fp16 by host, and embeddings would differ.
                "INFERENCE_PRECISION_HINT": "f32",
                "ENABLE_CPU_PINNING": False,
            }
            return core.compile_model(graph, "CPU", options)

        with ThreadPoolExecutor() as compilers:
            alone, together = compilers.map(compile_for, (1, threads))
        self._alone = [alone.create_infer_request()]
        self._together = [together.create_infer_request() for _ in range(self.batch)]

    def embed(self, pixels: Pixels) -> Embeddings:
        embeddings = np.empty((len(pixels), self._dimensions), np.float32)
        requests = self._alone if len(pixels) == 1 else self._together
        for start in range(0, len(pixels), len(requests)):
            running = list(zip(range(start, len(pixels)), requests, strict=False))
            for row, request in running:
                request.get_input_tensor().data[0] = pixels[row]
                request.start_async()
            for row, request in running:
                request.wait()
                embeddings[row] = request.get_output_tensor().data[0]
        return embeddings


def _read_graph(core: ov.Core, model: Model) -> ov.Model:
    """The graph for one crop. On disk, the matrices that it shares with torch are open inputs."""
    graph = core.read_model(model.files[GRAPH], model.files[GRAPH_CONSTANTS])
    weights = model.tensors(WEIGHTS)
    for matrix in graph.get_parameters()[1:]:
        levels = ov.op.Constant(weights[matrix.get_friendly_name()])
        matrix.output(0).replace(levels.output(0))
        graph.remove_parameter(matrix)
    graph.reshape([1, model.architecture.height, model.architecture.width, 3])
    return graph


def _drop_ranges(graph: ov.Model) -> None:
    """Bypass the nodes that round activations to int8, which leaves a float network."""
    for node in graph.get_ops():
        if node.get_type_name() == "FakeQuantize":
            node.output(0).replace(node.input_value(0))
