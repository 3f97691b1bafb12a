"""How many operations a model takes, and how many a device can do."""

import math
import time
from collections.abc import Callable

import numpy as np
import torch

from hpm_reid.model import Model
from hpm_reid.model.engines import graphs, usable_cores
from hpm_reid.model.vino import ov

SIDE, GPU_SIDE = 1024, 8192


def operations(model: Model) -> int:
    """The multiplications and additions in the products and convolutions for one crop."""
    return 2 * sum(map(_multiplications, graphs.read(ov.Core(), model).get_ops()))


def peak_rate(gpu: int | None, seconds: float) -> float:
    """Operations a second in the fastest float32 product of two large matrices."""
    if gpu is not None:
        matrix = torch.rand(GPU_SIDE, GPU_SIDE, device=f"cuda:{gpu}")
        return 2 * GPU_SIDE**3 / _quickest(lambda: (matrix @ matrix)[0, 0].item(), seconds)
    # Which library is the faster depends on the processor's maker.
    matrix, given = torch.rand(SIDE, SIDE), ov.opset13.parameter([SIDE, SIDE], np.float32)
    graph = ov.Model([ov.opset13.matmul(given, matrix.numpy(), False, True)], [given])
    options = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": usable_cores()}
    request = ov.Core().compile_model(graph, "CPU", options).create_infer_request()
    request.get_input_tensor().data[:] = matrix.numpy()
    products = (lambda: matrix @ matrix), (lambda: request.infer(share_outputs=True))
    return 2 * SIDE**3 / min(_quickest(product, seconds / 2) for product in products)


def _quickest(job: Callable[[], object], seconds: float) -> float:
    job()
    end, best = time.perf_counter() + seconds, math.inf
    while (start := time.perf_counter()) < end or best == math.inf:
        job()
        best = min(best, time.perf_counter() - start)
    return best


def _multiplications(node: ov.Node) -> int:
    def shape(place: int) -> list[int]:
        return list(node.input_value(place).shape)

    match node.get_type_name():
        case "Convolution":
            each = math.prod(shape(1)[1:])
        case "GroupConvolution":
            each = math.prod(shape(1)[2:])
        case "MatMul":
            each = shape(0)[-2 if node.get_attributes()["transpose_a"] else -1]
        case "ScaledDotProductAttention":
            return (math.prod(shape(0)) + math.prod(node.output(0).shape)) * shape(1)[-2]
        case _:
            return 0
    return int(each * math.prod(node.output(0).shape))
