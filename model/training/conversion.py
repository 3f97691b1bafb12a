"""From a torch network to the weights and the graph of a model folder."""

import tempfile
import warnings
from pathlib import Path

import safetensors.numpy
import torch
from torch import Tensor, nn

from ..folder import GRAPH, WEIGHTS, Tensors
from ..images import Pixels
from ..network import Network
from ..vino import ov
from .quantization import quantize, share_matrices


def convert(network: Network, ranges: Pixels | None) -> dict[str, bytes]:
    """In int8 with the ranges fitted on these crops, or in float without any."""
    size = network.architecture
    pixels = torch.zeros(1, size.height, size.width, 3, dtype=torch.uint8)
    state = {name: tensor.numpy() for name, tensor in network.state_dict().items()}
    if ranges is not None:
        graph = quantize(_traced(network, pixels), ranges, transformer=bool(network.attentions()))
        return files_of(graph, share_matrices(graph, state))
    matrices = {name: tensor for name, tensor in network.state_dict().items() if tensor.ndim > 1}
    graph = _traced(_WithOpenMatrices(network), pixels, matrices)
    for opening, name in zip(graph.get_parameters()[1:], matrices, strict=True):
        opening.set_friendly_name(name)
    return files_of(graph, state)


def files_of(graph: ov.Model, weights: Tensors) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        ov.save_model(graph, Path(scratch, GRAPH), compress_to_fp16=False)
        files = {path.name: path.read_bytes() for path in Path(scratch).iterdir()}
    # Unlike `ascontiguousarray`, a copy keeps a scalar's shape.
    contiguous = {name: tensor.copy() for name, tensor in weights.items()}
    return files | {WEIGHTS: safetensors.numpy.save(contiguous)}


class _WithOpenMatrices(nn.Module):
    """Takes the network's matrices as inputs, so that its graph holds no second copy of them."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, pixels: Tensor, matrices: dict[str, Tensor]) -> Tensor:
        embeddings: Tensor = torch.func.functional_call(self.network, matrices, pixels)
        return embeddings


def _traced(module: nn.Module, *inputs: object) -> ov.Model:
    with warnings.catch_warnings(action="ignore"):  # The two libraries warn of each other.
        return ov.convert_model(torch.export.export(module, inputs))
