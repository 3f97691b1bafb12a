"""From a float graph to an int8 one, whose matrices torch can share."""

import io
import logging
from contextlib import redirect_stdout

from .. import int8
from ..folder import Tensors
from ..images import Pixels
from ..vino import ov

# How much of the activations' range SmoothQuant moves into the weights.
SMOOTHING = 0.6
# Attention gains no speed from int8. The others sum the two views and normalize.
KEPT_IN_FLOAT = ("ScaledDotProductAttention", "ReduceSum", "ReduceL2", "Maximum", "Divide")


def quantize(graph: ov.Model, pixels: Pixels, *, transformer: bool) -> ov.Model:
    """The graph in int8, with its ranges fitted on these crops."""
    import nncf  # Only after `vino`, which turns its telemetry off.
    from nncf.quantization.range_estimator import RangeEstimatorParametersSet

    nncf.set_log_level(logging.ERROR)
    tuning = nncf.AdvancedQuantizationParameters(
        # Weights of 7 bits: with 8, sums saturate on a processor that lacks VNNI.
        overflow_fix=nncf.OverflowFix.ENABLE,
        # Corrected biases would be in the graph alone, and torch would not share them.
        disable_bias_correction=True,
        # The widest range seen, not the mean one, which clips what other cameras bring.
        activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX,
        smooth_quant_alphas=nncf.AdvancedSmoothQuantParameters(matmul=SMOOTHING),
    )
    with redirect_stdout(io.StringIO()):  # NNCF has no switch for its progress bars.
        return nncf.quantize(
            graph,
            nncf.Dataset(list(pixels[:, None])),
            subset_size=len(pixels),
            model_type=nncf.ModelType.TRANSFORMER if transformer else None,
            ignored_scope=nncf.Scope(types=list(KEPT_IN_FLOAT), validate=False),
            advanced_parameters=tuning,
        )


def share_matrices(graph: ov.Model, state: Tensors) -> Tensors:
    """Move each int8 matrix out of the graph, to take the place of the weight that it came from.

    NNCF keeps no names, so a matrix is known by its values. One that matches no weight stays in
    the graph, which costs only space.
    """
    floats, shared = dict(state), Tensors()
    for node in graph.get_ordered_ops():
        if node.get_type_name() != "Constant" or node.get_element_type() != ov.Type.i8:
            continue
        for name, weight in floats.items():
            if weight.ndim > 1 and (tensors := int8.express(name, weight, node.data.copy())):
                shared |= tensors
                del floats[name]
                opening = ov.op.Parameter(ov.Type.i8, node.shape)
                opening.set_friendly_name(name)
                node.output(0).replace(opening.output(0))
                graph.add_parameters([opening])
                break
    return floats | shared
