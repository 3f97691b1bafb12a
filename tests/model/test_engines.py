"""One suite for every engine, on the shipped models and on a small one."""

import io
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from PIL import Image

from hpm_reid.model import Embedder, Model, ModelError, figures, images
from hpm_reid.model.engines import find_gpu, open_engine
from hpm_reid.model.engines.cpu import OpenVinoEngine, open_cpu_engine
from hpm_reid.model.engines.cuda import CudaEngine
from hpm_reid.model.engines.eager import EagerEngine, load_network
from hpm_reid.model.engines.overlap import overlapped
from hpm_reid.model.errors import DeviceMissing
from hpm_reid.model.folder import WEIGHTS, Parity
from tests.conftest import SHIPPED

ENGINES = {
    "torch-float32": lambda model: EagerEngine(load_network(model)),
    "openvino-float32": lambda model: OpenVinoEngine(model, 2, int8=False),
    "openvino-int8": lambda model: OpenVinoEngine(model, 2, int8=True),
    "cuda-fp16": lambda model: CudaEngine(model, 0),
}
LEAST_COSINE = {"openvino-int8": 0.98}


@pytest.fixture(scope="module", params=[*SHIPPED, "tiny"])
def any_model(request):
    name = request.param
    return Model.load(request.getfixturevalue("tiny_model_folder") if name == "tiny" else name)


@pytest.fixture(
    scope="module",
    params=[pytest.param(name, marks=[pytest.mark.gpu] * ("cuda" in name)) for name in ENGINES],
)
def engine(request, any_model):
    return ENGINES[request.param](any_model)


@pytest.fixture(scope="module")
def pixels(any_model):
    size = any_model.architecture
    return images.read([figures.draw(n, 9) for n in range(9)], size.height, size.width)


@pytest.fixture(scope="module")
def embeddings(engine, pixels):
    return engine.embed(pixels)


@pytest.fixture(scope="module")
def reference(any_model, pixels):
    return EagerEngine(load_network(any_model)).embed(pixels)


def test_every_engine_gives_the_references_unit_vectors(engine, embeddings, reference):
    assert (embeddings.shape, embeddings.dtype) == (reference.shape, np.float32)
    np.testing.assert_allclose(np.linalg.norm(embeddings, axis=1), 1, atol=1e-3)
    assert np.vecdot(embeddings, reference).min() > LEAST_COSINE.get(engine.name, 0.999)


def test_an_embedding_does_not_depend_on_its_batch(engine, pixels, embeddings):
    atol = 2e-3 if "cuda" in engine.name else 1e-5
    np.testing.assert_allclose(engine.embed(pixels[8:]), embeddings[8:], atol=atol)
    np.testing.assert_allclose(engine.embed(pixels[[4, 0, 4]]), embeddings[[4, 0, 4]], atol=atol)


def test_threads_that_share_an_engine_each_get_their_own_embeddings(engine, pixels, embeddings):
    shares = [[0], [1, 2, 3], [4], [5, 6], [8, 7]]
    with ThreadPoolExecutor(len(shares)) as threads:
        found = np.concatenate(list(threads.map(lambda rows: engine.embed(pixels[rows]), shares)))
    atol = 2e-3 if "cuda" in engine.name else 1e-5
    np.testing.assert_allclose(found, embeddings[np.concatenate(shares)], atol=atol)


@pytest.mark.gpu
def test_batches_in_flight_on_a_gpu_do_not_overwrite_each_other(any_model, pixels):
    engine = CudaEngine(any_model, 0)
    with torch.inference_mode():
        alone = np.concatenate([engine.embed(crop[None]) for crop in pixels])
    orders = np.random.default_rng(0).integers(len(pixels), size=(8, 5 * engine.batch + 3))
    with ThreadPoolExecutor(4) as threads:
        found = list(threads.map(lambda rows: engine.embed(pixels[rows]), orders))
    np.testing.assert_allclose(found, alone[orders], atol=2e-3)


def test_the_next_batch_starts_before_the_last_is_collected():
    steps = []

    def start(batch):
        steps.append(f"start {batch[0]}")
        return lambda: steps.append(f"collect {batch[0]}") or batch

    assert overlapped(start, np.arange(5), 2).tolist() == [0, 1, 2, 3, 4]
    assert steps == ["start 0", "start 2", "collect 0", "start 4", "collect 2", "collect 4"]


def test_a_crop_and_its_mirror_image_embed_alike(engine, pixels, embeddings):
    mirrored = engine.embed(pixels[:2, :, ::-1].copy())
    assert np.vecdot(mirrored, embeddings[:2]).min() > 0.999


def test_a_shipped_model_runs_in_int8_on_this_processor(shipped):
    assert open_engine(shipped, "cpu").name == "openvino-int8"


def test_a_model_that_int8_would_spoil_runs_in_float(tiny_model_folder):
    tiny = Model.load(tiny_model_folder)
    spoiled = tiny.manifest.model_copy(update={"int8_parity": Parity(crops=0.9, probe=0.9)})
    assert open_cpu_engine(Model.of(spoiled, tiny.files), 1).name == "openvino-float32"


def test_a_shipped_model_tells_drawn_figures_apart(shipped, tmp_path):
    embedder = Embedder(shipped)
    Image.open(io.BytesIO(figures.draw(0, 1))).save(tmp_path / "first.png")
    queries = embedder.embed([tmp_path / "first.png", *(figures.draw(n, 1) for n in range(1, 8))])
    gallery = embedder.embed([figures.draw(n, 0) for n in range(8)])
    assert list((queries @ gallery.T).argmax(1)) == list(range(8))


@pytest.mark.parametrize("device", ["cuda:99", "tpu"])
def test_a_missing_device_is_an_error(device):
    with pytest.raises(DeviceMissing):
        find_gpu(device)


def test_a_model_survives_packing(model):
    assert Model.unpack(model.pack()).files == model.files


def test_changed_weights_do_not_pass_for_the_model(model):
    with pytest.raises(ModelError, match="fingerprint"):
        Model({**model.files, WEIGHTS: model.files[WEIGHTS][:-1] + b"?"})
