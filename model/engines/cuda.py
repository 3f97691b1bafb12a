"""The GPU engine: fp16, replayed from CUDA graphs."""

import numpy as np
import torch

from ..folder import Model
from ..images import Pixels
from ..network import Network
from . import Embeddings
from .eager import load_network

# A graph has fixed shapes, so a batch is padded to the next of these.
BATCHES = (1, 4, 16, 64)


class CudaEngine:
    name = "cuda-fp16"
    batch = BATCHES[-1]

    def __init__(self, model: Model, gpu: int) -> None:
        self._gpu = gpu
        with torch.cuda.device(gpu):
            self._network = load_network(model).to("cuda", torch.float16)
            self._graphs = {size: _Graph(self._network, size) for size in BATCHES}

    def embed(self, pixels: Pixels) -> Embeddings:
        embeddings = []
        with torch.cuda.device(self._gpu):
            for start in range(0, len(pixels), self.batch):
                batch = pixels[start : start + self.batch]
                size = next(size for size in BATCHES if size >= len(batch))
                embeddings.append(self._graphs[size].run(batch))
        return np.concatenate(embeddings)


class _Graph:
    """The network's kernels for one batch size, recorded once with their input and output."""

    def __init__(self, network: Network, size: int) -> None:
        shape = (size, network.architecture.height, network.architecture.width, 3)
        self._staged = torch.zeros(shape, dtype=torch.uint8, pin_memory=True)
        self._input = self._staged.cuda()
        # Libraries choose kernels and allocate on first use, which must precede the recording.
        side = torch.cuda.Stream()
        side.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(side):
            for _ in range(3):
                network(self._input)
        torch.cuda.current_stream().wait_stream(side)
        self._graph = torch.cuda.CUDAGraph()
        # Other threads may be using the device for another model or for the index.
        with torch.cuda.graph(self._graph, stream=side, capture_error_mode="thread_local"):
            self._output: torch.Tensor = network(self._input)

    def run(self, pixels: Pixels) -> Embeddings:
        self._staged.numpy()[: len(pixels)] = pixels
        self._input.copy_(self._staged, non_blocking=True)
        self._graph.replay()
        # This waits for the device, and copies the output before the next replay overwrites it.
        return self._output[: len(pixels)].cpu().numpy()
