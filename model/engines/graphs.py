"""A model's OpenVINO graph, and the forms that it takes for one processor or another."""

from ..folder import GRAPH, GRAPH_CONSTANTS, WEIGHTS, Model
from ..vino import ov


def read(core: ov.Core, model: Model) -> ov.Model:
    """The graph for one crop. On disk, the matrices that it shares with torch are open inputs."""
    graph = core.read_model(model.files[GRAPH], model.files[GRAPH_CONSTANTS])
    weights = model.tensors(WEIGHTS)
    for matrix in graph.get_parameters()[1:]:
        levels = ov.op.Constant(weights[matrix.get_friendly_name()])
        matrix.output(0).replace(levels.output(0))
        graph.remove_parameter(matrix)
    graph.reshape([1, model.architecture.height, model.architecture.width, 3])
    return graph


def to_float(graph: ov.Model) -> None:
    """Bypass the nodes that round activations to int8, and widen the weights."""
    for node in graph.get_ops():
        if node.get_type_name() == "FakeQuantize":
            node.output(0).replace(node.input_value(0))
    passes = ov.passes.Manager()
    passes.register_pass(ov.passes.ConstantFolding())
    passes.run_passes(graph)


def speed_up_products(core: ov.Core, graph: ov.Model) -> None:
    """Turn a transformer's int8 products into 1 × 1 convolutions, where those are faster.

    Without VNNI, OpenVINO gives a product a generic kernel that is no faster than float. The same
    sums, as a convolution, take less than half the time.
    """
    products = [node for node in graph.get_ordered_ops() if _is_int8_product(node)]
    if products and _gets_generic_kernel(core, graph, products[0]):
        for product in products:
            _convolve(product)


def _is_int8_product(node: ov.Node) -> bool:
    """Whether it is rounded (views, patches, channels) times scaled levels, transposed."""
    if node.get_type_name() != "MatMul" or not node.get_attributes()["transpose_b"]:
        return False
    sources = [source.get_node().get_type_name() for source in node.input_values()]
    ranks = [len(source.shape) for source in node.input_values()]
    return sources == ["FakeQuantize", "Multiply"] and ranks == [3, 2]


def _gets_generic_kernel(core: ov.Core, graph: ov.Model, product: ov.Node) -> bool:
    beginning = ov.Model([product.output(0)], graph.get_parameters()).clone()
    compiled = core.compile_model(beginning, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    kernels = (node.get_rt_info() for node in compiled.get_runtime_model().get_ops())
    return any(
        kernel["layerType"] == "FullyConnected"
        and "jit_gemm" in kernel["primitiveType"].astype(str)
        for kernel in kernels
    )


def _convolve(product: ov.Node) -> None:
    op = ov.opset13
    rounded, weights = product.input_values()
    widened, scales = (source.get_node() for source in weights.get_node().input_values())
    levels = widened.input_value(0).get_node().data
    kernel = op.multiply(
        op.convert(op.constant(levels[..., None, None]), "f32"),
        op.constant(scales.data.reshape(-1, 1, 1, 1)),
    )
    # The processor keeps channels last, so neither transposition moves anything.
    image = op.transpose(op.reshape(rounded, [1, 1, -1, levels.shape[1]], False), [0, 3, 1, 2])
    sums = op.convolution(image, kernel, [1, 1], [0, 0], [0, 0], [1, 1])
    result = op.reshape(op.transpose(sums, [0, 2, 3, 1]), list(product.output(0).shape), False)
    product.output(0).replace(result.output(0))
