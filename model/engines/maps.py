"""An engine that stops at the backbone's last map, for heat maps."""

import numpy as np

from ..explanation import Pyramid
from ..folder import Model
from ..images import Pixels
from ..vino import ov
from . import Embeddings, graphs


class MapEngine:
    """A model's own graph, cut short. It runs in float, which is faithful on any processor."""

    name = "openvino-float32"
    batch = 1

    def __init__(self, model: Model, threads: int) -> None:
        self.pyramid = Pyramid.of(model)
        core = ov.Core()
        graph = graphs.read(core, model)
        graphs.to_float(graph)
        options = {
            "INFERENCE_NUM_THREADS": threads,
            "INFERENCE_PRECISION_HINT": "f32",
            "ENABLE_CPU_PINNING": False,
        }
        backbone = ov.Model([_last_map(graph)], graph.get_parameters())
        self._compiled = core.compile_model(backbone, "CPU", options)

    def embed(self, pixels: Pixels) -> Embeddings:
        """(crops, 2, rows, columns, channels): each crop's map, and its mirror image's."""
        request = self._compiled.create_infer_request()
        return np.stack([request.infer(crop[None])[0] for crop in pixels])


def _last_map(graph: ov.Model) -> ov.Output:
    """Converting keeps no names, so it is known as what the pyramid first pools, row by row."""
    pooling = next(
        node
        for node in graph.get_ordered_ops()
        if node.get_type_name() in ("ReduceMean", "ReduceMax")
        and (len(node.input_value(0).shape), len(node.output(0).shape)) == (4, 3)
    )
    cells, axis = pooling.input_values()
    # The converter may have moved the pooling ahead of the turn to channels last.
    if axis.get_node().data.item() == 3:
        return ov.opset13.transpose(cells, [0, 2, 3, 1]).output(0)
    return cells
