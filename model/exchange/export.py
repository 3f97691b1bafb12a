"""A model as one ONNX file, for other runtimes."""

import logging
import warnings
from pathlib import Path
from typing import Literal

import torch
from torch import Tensor, nn

from ..engines.eager import load_network
from ..errors import ModelError
from ..folder import Model

OPSET = 18


def export(model: Model, file: Path, layout: Literal["nhwc", "nchw"] = "nhwc") -> None:
    """`pixels` are RGB from 0 to 255: uint8 with the channels last, or float32 with them first."""
    if file.exists():
        raise ModelError(f"{file} already exists; delete it or choose another name")
    size = model.architecture
    network: nn.Module = load_network(model)
    # With a batch of one, torch would build that size in.
    pixels = torch.zeros(2, size.height, size.width, 3, dtype=torch.uint8)
    if layout == "nchw":
        network, pixels = _Planar(network).eval(), pixels.permute(0, 3, 1, 2).float().contiguous()
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            network,
            (pixels,),
            input_names=["pixels"],
            output_names=["embeddings"],
            dynamic_shapes=({0: "crops"},),
            opset_version=OPSET,
            verbose=False,
        )
    assert program is not None
    for node in program.model.graph.all_nodes():
        node.metadata_props.clear()  # Stack traces, with this machine's paths.
    program.model.metadata_props.update(
        model=model.id, license=model.manifest.license, filter=size.filter
    )
    program.save(file, external_data=False)


class _Planar(nn.Module):
    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, pixels: Tensor) -> Tensor:
        embeddings: Tensor = self.network(pixels.permute(0, 2, 3, 1))
        return embeddings
