"""The CPU engine: OpenVINO, in int8 wherever that is faithful."""

import logging
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np

from ..folder import PROBE, Model
from ..images import Pixels
from ..vino import ov
from . import Embeddings, graphs
from .overlap import Collect, Spares, overlapped

FAITHFUL = 0.99
"""The least mean cosine between int8 and float embeddings at which int8 is served."""
BATCH_NICENESS = 5
"""Batches fill every core, and at equal priority each step of a search would wait its turn."""

log = logging.getLogger(__name__)


def open_cpu_engine(model: Model, threads: int) -> OpenVinoEngine:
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
    all the cores, which is fastest for it, and it starts at once, beside any batch that is running.
    """

    def __init__(self, model: Model, threads: int, *, int8: bool) -> None:
        self.name = "openvino-int8" if int8 else "openvino-float32"
        self.batch = threads
        self._core, self._threads = ov.Core(), threads
        graph = graphs.read(self._core, model)
        if int8:
            graphs.speed_up_products(self._core, graph)
        elif model.manifest.int8_parity:  # Any other rounding is an imported graph's own.
            graphs.to_float(graph)
        self._alone = self._compile(graph, streams=1)
        noise = np.random.default_rng(0).integers(256, size=graph.input().shape, dtype=np.uint8)
        expected = self._alone.start(noise)()  # Here, so that no two threads share its first run.
        # Only the first batch has to wait for this, and the start of a service does not.
        compiler = ThreadPoolExecutor(1, "compiler")
        self._together = compiler.submit(self._compile_for_batches, graph, noise, expected)
        compiler.shutdown(wait=False)

    def embed(self, pixels: Pixels) -> Embeddings:
        streams = self._alone if len(pixels) == 1 else self._together.result()
        return overlapped(streams.start, pixels, self.batch)

    def _compile(self, graph: ov.Model, streams: int) -> _Streams:
        options = {
            "NUM_STREAMS": streams,
            "INFERENCE_NUM_THREADS": self._threads,
            # Left alone, this would be bf16 or fp16 by host, and embeddings would differ.
            "INFERENCE_PRECISION_HINT": "f32",
            "ENABLE_CPU_PINNING": False,
        }
        return _Streams(self._core.compile_model(graph, "CPU", options))

    def _compile_for_batches(
        self, graph: ov.Model, noise: Pixels, expected: Embeddings
    ) -> _Streams:
        if self._threads == 1:
            return self._alone
        _give_way()  # Only now, so that the threads that help with a lone crop do not inherit it.
        together = self._compile(graph, streams=self._threads)
        # Streams share the constants that they compute while compiling, and can spoil them in a
        # race. One stream cannot, so it is the judge.
        if np.allclose(together.start(noise.repeat(self._threads, 0))(), expected, atol=1e-3):
            return together
        log.warning("OpenVINO's streams disagree, so batches run on one")
        return self._alone


def _give_way() -> None:
    """Lower the priority of this thread and those that it starts. Only Linux has one for each."""
    if sys.platform == "linux":
        with suppress(PermissionError):
            os.nice(BATCH_NICENESS)


class _Streams:
    """A compiled graph. Each of its streams takes the crop that has waited longest."""

    def __init__(self, compiled: ov.CompiledModel) -> None:
        self._requests = Spares[ov.InferRequest](compiled.create_infer_request)

    def start(self, pixels: Pixels) -> Collect:
        requests = [self._requests.take() for _ in pixels]
        for request, crop in zip(requests, pixels, strict=True):
            request.get_input_tensor().data[0] = crop
            request.start_async()
        return lambda: np.stack([self._collect(request) for request in requests])

    def _collect(self, request: ov.InferRequest) -> Embeddings:
        request.wait()
        embedding = np.array(request.get_output_tensor().data[0], np.float32)
        self._requests.give_back(request)
        return embedding
