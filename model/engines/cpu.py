"""The CPU engine: OpenVINO, in int8 wherever that is faithful."""

import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from ..folder import PROBE, Model
from ..images import Pixels
from ..vino import ov
from . import Embeddings, graphs

FAITHFUL = 0.99
"""The least mean cosine between int8 and float embeddings at which int8 is served."""

log = logging.getLogger(__name__)


def open_cpu_engine(model: Model, threads: int) -> "OpenVinoEngine":
    """int8 if it suits both the model and this processor; one without VNNI can saturate."""
    if (made := model.manifest.int8_parity) is None:
        return OpenVinoEngine(model, threads, int8=False)
    if made.crops >= FAITHFUL:
        engine = OpenVinoEngine(model, threads, int8=True)
        probe = model.tensors(PROBE)
        embeddings = np.concatenate([engine.embed(crop[None]) for crop in probe["pixels"]])
        if 1 - mean_cosine(embeddings, probe["embeddings"]) <= 2 * (1 - made.probe) + 2e-3:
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
        self._core, self._threads = ov.Core(), threads
        graph = graphs.read(self._core, model)
        if int8:
            graphs.speed_up_products(self._core, graph)
        elif model.manifest.int8_parity:  # Any other rounding is an imported graph's own.
            graphs.to_float(graph)
        alone = self._compile(graph, streams=1)
        self._alone = [alone.create_infer_request()]
        # Only the first batch has to wait for this, and the start of a service does not.
        compiler = ThreadPoolExecutor(1, "compiler")
        self._together = compiler.submit(self._requests_for_batches, graph, alone)
        compiler.shutdown(wait=False)

    def embed(self, pixels: Pixels) -> Embeddings:
        return _run(self._alone if len(pixels) == 1 else self._together.result(), pixels)

    def _compile(self, graph: ov.Model, streams: int) -> ov.CompiledModel:
        options = {
            "NUM_STREAMS": streams,
            "INFERENCE_NUM_THREADS": self._threads,
            # Left alone, this would be bf16 or fp16 by host, and embeddings would differ.
            "INFERENCE_PRECISION_HINT": "f32",
            "ENABLE_CPU_PINNING": False,
        }
        return self._core.compile_model(graph, "CPU", options)

    def _requests_for_batches(
        self, graph: ov.Model, alone: ov.CompiledModel
    ) -> list[ov.InferRequest]:
        if self._threads == 1:
            return self._alone
        together = self._compile(graph, streams=self._threads)
        requests = [together.create_infer_request() for _ in range(self.batch)]
        # Streams share the constants that they compute while compiling, and can spoil them in a
        # race. One stream cannot, so it is the judge.
        noise = np.random.default_rng(0).integers(256, size=alone.input().shape, dtype=np.uint8)
        expected = _run([alone.create_infer_request()], noise)
        if np.allclose(_run(requests, noise.repeat(self._threads, 0)), expected, atol=1e-3):
            return requests
        log.warning("OpenVINO's streams disagree, so batches run on one")
        return self._alone


def _run(requests: Sequence[ov.InferRequest], pixels: Pixels) -> Embeddings:
    embeddings = np.empty((len(pixels), requests[0].get_output_tensor().size), np.float32)
    for start in range(0, len(pixels), len(requests)):
        running = list(zip(range(start, len(pixels)), requests, strict=False))
        for row, request in running:
            request.get_input_tensor().data[0] = pixels[row]
            request.start_async()
        for row, request in running:
            request.wait()
            embeddings[row] = request.get_output_tensor().data[0]
    return embeddings
