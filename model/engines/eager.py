"""The reference engine: eager torch in float32."""

import numpy as np
import torch

from .. import int8
from ..errors import ModelError
from ..folder import WEIGHTS, Model
from ..images import Pixels
from ..network import HPM, Network
from ..parsing import BodyParser
from . import Embeddings


def load_network(model: Model) -> Network:
    if model.architecture.foreign:
        raise ModelError(
            f"model {model.manifest.name!r} was imported as a graph, which can be served and "
            "evaluated, but not trained or exported; use the tools that made it"
        )
    network = (BodyParser if model.architecture.task == "parse" else HPM)(model.architecture)
    state = int8.expand(model.tensors(WEIGHTS))
    network.load_state_dict({name: torch.tensor(tensor) for name, tensor in state.items()})
    return network.eval().requires_grad_(False)


class EagerEngine:
    name = "torch-float32"
    batch = 16

    def __init__(self, network: Network) -> None:
        self._network = network

    @torch.inference_mode()
    def embed(self, pixels: Pixels) -> Embeddings:
        batches = torch.tensor(pixels, device=self._network.mean.device).split(self.batch)
        return np.concatenate([self._network(batch).cpu().numpy() for batch in batches])
