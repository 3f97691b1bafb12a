"""Imported graphs, against their own arithmetic in numpy."""

import io
import json

import numpy as np
import onnx
import pytest
from PIL import Image

from benchmarks.processes import HPM_REID, running
from hpm_reid.model import Embedder, Model, ModelError, engines, figures
from hpm_reid.model.training import packaging
from hpm_reid.model.vino import ov
from hpm_reid.service.errors import BadSettings

HEIGHT, WIDTH, DIMENSIONS = 16, 8, 12
MATRIX = np.random.default_rng(0).standard_normal((3 * HEIGHT * WIDTH, DIMENSIONS), np.float32)
FILES = [figures.draw(person, 9) for person in range(3)]
STATED = ("--size", "16x8", "--channels", "bgr", "--scaling", "imagenet")


def write_onnx(path, shape="1,3,16,8", outputs="float[1,12] features", matrix=MATRIX, batch=1):
    """One product on the flattened crop, so that every pixel's place matters."""
    graph = onnx.parser.parse_model(f"""
        <ir_version: 8, opset_import: ["" : 17]>
        embedder (float[{shape}] crops) => ({outputs}) <int64[2] row = {{{batch}, -1}}> {{
            flat = Reshape(crops, row)
            features = MatMul(flat, matrix)
        }}""")
    graph.graph.initializer.append(onnx.numpy_helper.from_array(matrix, "matrix"))
    onnx.save(graph, path)
    return path


def write_batched(path, width, crops="float[4,3,16,8]"):
    """As `view(len(crops), -1)` is traced on a batch of four."""
    graph = onnx.parser.parse_model(f"""
        <ir_version: 8, opset_import: ["" : 17]>
        embedder ({crops} crops) => (float[4,384] features) <int64[2] rows = {{4, {width}}}> {{
            levels = Cast<to = 1>(crops)
            flat = Reshape(levels, rows)
            features = LpNormalization(flat)
        }}""")
    onnx.save(graph, path)
    return path


def levels(resampling=Image.Resampling.BILINEAR):
    pictures = (Image.open(io.BytesIO(file)) for file in FILES)
    return np.stack([p.resize((WIDTH, HEIGHT), resampling, reducing_gap=3) for p in pictures])


def as_stated(levels):
    standardized = (levels / 255 - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225)
    return standardized[..., ::-1].transpose(0, 3, 1, 2)


def embeddings_of(*views):
    summed = sum(view.reshape(len(view), -1) @ MATRIX for view in views)
    return summed / np.linalg.norm(summed, axis=1, keepdims=True)


@pytest.fixture
def graph(tmp_path):
    return write_onnx(tmp_path / "embedder.onnx")


@pytest.fixture
def imported(command, tmp_path):
    def imported(file, *options):
        command("model", "import", file, tmp_path / "mine", *options)
        return Embedder(tmp_path / "mine", "cpu")

    return imported


def test_an_onnx_graph_gets_its_crops_as_stated(imported, graph):
    embedder = imported(graph, *STATED)
    architecture = embedder.model.architecture
    assert (architecture.scales, architecture.bin_dimensions) == ((1,), DIMENSIONS)
    expected = embeddings_of(as_stated(levels()))
    np.testing.assert_allclose(embedder.embed(FILES), expected, atol=1e-5)


def test_the_mirror_image_is_added_on_request(imported, graph):
    expected = embeddings_of(as_stated(levels()), as_stated(levels()[:, :, ::-1]))
    embedder = imported(graph, *STATED, "--mirror")
    np.testing.assert_allclose(embedder.embed(FILES), expected, atol=1e-5)


def test_an_openvino_graph_of_free_size_with_channels_last(imported, tmp_path):
    free = write_onnx(tmp_path / "free.onnx", shape="n,h,w,3")
    ov.save_model(ov.Core().read_model(free), tmp_path / "free.xml", compress_to_fp16=False)
    stated = "--size 16x8 --channels rgb --scaling 100,110,120/64 --layout nhwc --filter nearest"
    embedder = imported(tmp_path / "free.xml", *stated.split(), "--mirror")
    scaled = (levels(Image.Resampling.NEAREST) - np.array([100, 110, 120])) / 64
    expected = embeddings_of(scaled, scaled[:, :, ::-1])
    np.testing.assert_allclose(embedder.embed(FILES), expected, atol=1e-5)


def test_one_of_several_outputs_has_to_be_chosen(imported, tmp_path):
    file = write_onnx(tmp_path / "two.onnx", outputs="float[1,384] flat, float[1,12] features")
    with pytest.raises(ModelError, match=r"--output.*flat, features"):
        imported(file, *STATED)
    assert imported(file, *STATED, "--output", "features").model.dimensions == DIMENSIONS


def test_with_crops_a_graph_serves_in_int8(imported, graph, figure_folder):
    embedder = imported(graph, *STATED, "--mirror", "--crops", figure_folder)
    expected = embeddings_of(as_stated(levels()), as_stated(levels()[:, :, ::-1]))
    assert embedder.engine.name == "openvino-int8"
    assert 0.99 < np.vecdot(embedder.embed(FILES), expected).min() < 1 - 1e-6


def test_int8_that_is_not_faithful_is_not_kept(imported, graph, figure_folder, monkeypatch):
    monkeypatch.setattr(packaging, "FAITHFUL", 1)
    embedder = imported(graph, *STATED, "--crops", figure_folder)
    assert 0.99 < embedder.model.manifest.metrics[packaging.REJECTED] <= 1
    expected = embeddings_of(as_stated(levels()))
    np.testing.assert_allclose(embedder.embed(FILES), expected, atol=1e-5)


def test_a_quantized_graph_keeps_its_own_rounding(imported, graph, figure_folder, tmp_path):
    quantized = ov.Core().read_model(graph)
    crops = quantized.input()
    [reader] = crops.get_target_inputs()
    ranges = (np.float32(bound) for bound in (-1, 1, -1, 1))
    reader.replace_source_output(ov.opset13.fake_quantize(crops, *ranges, levels=2).output(0))
    ov.save_model(quantized, tmp_path / "signs.xml", compress_to_fp16=False)
    with pytest.raises(ModelError, match="already quantized"):
        imported(tmp_path / "signs.xml", *STATED, "--crops", figure_folder)
    embeddings = imported(tmp_path / "signs.xml", *STATED).embed(FILES)
    np.testing.assert_allclose(embeddings, embeddings_of(np.sign(as_stated(levels()))), atol=1e-5)


def test_a_packed_graph_runs_on_the_cpu_of_a_host_with_a_gpu(imported, graph, monkeypatch):
    embedder = imported(graph, *STATED)
    monkeypatch.setattr(engines, "_count_gpus", lambda: 1)
    unpacked = Embedder(Model.unpack(embedder.model.pack()), "auto")
    assert unpacked.engine.name == "openvino-float32"
    np.testing.assert_array_equal(unpacked.embed(FILES), embedder.embed(FILES))


def test_a_graph_is_served_without_torch(imported, graph, tmp_path):
    embedder, folder = imported(graph, *STATED), tmp_path / "mine"
    serve = [HPM_REID, "serve", "--model", folder, "--device", "cpu", "--data-dir", tmp_path]
    with running(serve, variables={"PYTHONPROFILEIMPORTTIME": "1"}) as server:
        answer = server.http.post("/v1/embeddings", files={"image": FILES[0]}).json()
        for name, file in enumerate(FILES):
            fields = {"files": {"image": file}, "data": {"identity": str(name)}}
            server.http.post("/v1/galleries/default/crops", **fields).raise_for_status()
        found = server.http.post("/v1/galleries/default/search", files={"image": FILES[1]}).json()
        modules = {line.rpartition("|")[2].strip() for line in server.log().splitlines()}
    assert modules & {"openvino", "torch"} == {"openvino"}
    served = answer["results"][0]["embedding"]
    np.testing.assert_allclose(served, embedder.embed(FILES)[0], atol=1e-5)
    assert found["results"][0]["matches"][0]["identity"] == "1"


def test_a_graph_is_evaluated_whole(command, imported, graph, figure_folder, tmp_path):
    imported(graph, *STATED)
    report = json.loads(command("evaluate", figure_folder, "--model", tmp_path / "mine", "--json"))
    assert list(report)[2:] == ["queries", "gallery", "rank-1", "rank-5", "rank-10", "mAP"]
    assert report["rank-1"] > 50


def test_a_graph_cannot_be_trained_or_exported(command, imported, graph, figure_folder, tmp_path):
    imported(graph, *STATED)
    with pytest.raises(ModelError, match="imported as a graph"):
        command("train", figure_folder, tmp_path / "tuned", "--init", tmp_path / "mine")
    with pytest.raises(ModelError, match="imported as a graph"):
        command("model", "export", tmp_path / "again.onnx", "--model", tmp_path / "mine")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (STATED[2:], "state what the graph takes"),
        ((*STATED, "--pooling", "max"), "only to a checkpoint"),
        ((*STATED, "--size", "8x16"), r"takes \[1,3,16,8\]"),
        ((*STATED, "--layout", "nhwc"), r"takes \[1,3,16,8\]"),
        ((*STATED, "--size", "16"), "not a size"),
        ((*STATED, "--scaling", "1,2/3"), "not a scaling"),
        ((*STATED, "--scaling", "0/0"), "not a scaling"),
        ((*STATED, "--scaling", "0.485,0.456,0.406/0.229,0.224,0.225"), "by 255"),
    ],
)
def test_a_wrong_statement_is_refused(imported, graph, options, reason):
    with pytest.raises((ModelError, BadSettings), match=reason):
        imported(graph, *options)


@pytest.mark.parametrize("width", [-1, 384])
def test_a_graph_with_a_larger_batch_built_in_is_refused(imported, tmp_path, width):
    with pytest.raises(ModelError, match="export it with a batch of one"):
        imported(write_batched(tmp_path / "four.onnx", width), *STATED)


def test_a_larger_batch_that_openvino_can_make_one_is_imported(imported, tmp_path):
    file = write_onnx(tmp_path / "four.onnx", "4,3,16,8", "float[4,12] features", batch=4)
    expected = embeddings_of(as_stated(levels()))
    np.testing.assert_allclose(imported(file, *STATED).embed(FILES), expected, atol=1e-5)


def test_a_graph_of_signed_bytes_is_refused(imported, tmp_path):
    file = write_batched(tmp_path / "signed.onnx", -1, crops="int8[4,3,16,8]")
    with pytest.raises(ModelError, match="takes int8"):
        imported(file, *STATED, "--scaling", "0-255")


def test_weights_in_a_second_file_have_to_lie_beside_the_graph(imported, graph, tmp_path):
    onnx.save(onnx.load(graph), graph, save_as_external_data=True, location="weights.data")
    (tmp_path / "weights.data").rename(tmp_path / "elsewhere.data")
    with pytest.raises(ModelError, match="weights beside it"):
        imported(graph, *STATED)
    (tmp_path / "elsewhere.data").rename(tmp_path / "weights.data")
    assert imported(graph, *STATED).model.dimensions == DIMENSIONS


def test_a_graph_that_tells_nothing_apart_is_refused(imported, tmp_path):
    with pytest.raises(ModelError, match="the same embedding"):
        imported(write_onnx(tmp_path / "blind.onnx", matrix=0 * MATRIX), *STATED)


def test_a_damaged_graph_is_refused_and_leaves_no_model(imported, graph, tmp_path):
    graph.write_bytes(graph.read_bytes()[:1000])
    with pytest.raises(ModelError, match="damaged"):
        imported(graph, *STATED)
    assert not (tmp_path / "mine").exists()
