"""The GPU engine: fp16, replayed from CUDA graphs, with one batch uploading while another runs."""

import threading
from functools import partial

import torch

from ..architecture import Architecture
from ..folder import Model
from ..images import Pixels
from ..network import Network
from . import Embeddings
from .eager import load_network
from .overlap import Collect, Spares, overlapped

# A graph has fixed shapes, so a batch is padded to the next of these.
BATCHES = (1, 4, 16, 64)
# torch records one graph at a time in a process.
_RECORDING = threading.Lock()


class CudaEngine:
    """Graphs run on the device's default stream, so no two ever use their memory at once."""

    name = "cuda-fp16"
    batch = BATCHES[-1]

    def __init__(self, model: Model, gpu: int) -> None:
        self._gpu, self._launching = gpu, threading.Lock()
        with _RECORDING, torch.cuda.device(gpu):
            self._compute = torch.cuda.default_stream()
            # torch deals streams from a pool for each priority. From the recordings' pool, this
            # could be the one on which another model is being recorded.
            self._uploads = torch.cuda.Stream(priority=-1)
            self._network = load_network(model).to("cuda", torch.float16)
            self._graphs = {size: _Graph(self._network, size) for size in BATCHES}
        self._buffers = Spares(partial(_Buffers, model.architecture, self._uploads))

    def embed(self, pixels: Pixels) -> Embeddings:
        # Buffers outlive the call, and ones made in inference mode could be filled only in it.
        with torch.cuda.device(self._gpu), torch.inference_mode(False):
            return overlapped(self._start, pixels, self.batch)

    def _start(self, pixels: Pixels) -> Collect:
        count, own = len(pixels), self._buffers.take()
        graph = self._graphs[next(size for size in BATCHES if size >= count)]
        own.staged.numpy()[:count] = pixels
        with torch.cuda.stream(self._uploads):
            own.uploaded[:count].copy_(own.staged[:count], non_blocking=True)
            own.arrived.record()
        # Every batch of a size shares the graph's input and output, so these must stay together.
        with self._launching, torch.cuda.stream(self._compute):
            self._compute.wait_event(own.arrived)
            graph.input[:count].copy_(own.uploaded[:count])
            graph.kernels.replay()
            own.results[:count].copy_(graph.output[:count], non_blocking=True)
            own.done.record()

        def collect() -> Embeddings:
            own.done.synchronize()
            embeddings: Embeddings = own.results.numpy()[:count].copy()
            self._buffers.give_back(own)
            return embeddings

        return collect


class _Buffers:
    """The way of one batch to the device and back. Only pinned memory is copied without a wait."""

    def __init__(self, architecture: Architecture, uploads: torch.cuda.Stream) -> None:
        shape = (BATCHES[-1], architecture.height, architecture.width, 3)
        self.staged = torch.empty(shape, dtype=torch.uint8, pin_memory=True)
        # Memory from another stream's pool might still be in use by what is queued there.
        with torch.cuda.stream(uploads):
            self.uploaded = torch.empty(shape, dtype=torch.uint8, device="cuda")
        self.results = torch.empty(
            (BATCHES[-1], architecture.dimensions), dtype=torch.float32, pin_memory=True
        )
        # Unless it blocks, a thread that waits for an event spins on a core that decoders need.
        self.arrived, self.done = torch.cuda.Event(), torch.cuda.Event(blocking=True)


class _Graph:
    """The network's kernels for one batch size, recorded once with their input and output."""

    def __init__(self, network: Network, size: int) -> None:
        shape = (size, network.architecture.height, network.architecture.width, 3)
        self.input = torch.zeros(shape, dtype=torch.uint8, device="cuda")
        # Libraries choose kernels and allocate on first use, which must precede the recording.
        side = torch.cuda.Stream()
        side.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(side):
            for _ in range(3):
                network(self.input)
        torch.cuda.current_stream().wait_stream(side)
        self.kernels = torch.cuda.CUDAGraph()
        # Other threads may be using the device for another model or for the index.
        with torch.cuda.graph(self.kernels, stream=side, capture_error_mode="thread_local"):
            self.output: torch.Tensor = network(self.input)
