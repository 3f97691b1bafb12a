import numpy as np
import pytest
import torch

from hpm_reid.model import ModelError, figures, images
from hpm_reid.model.engines.eager import EagerEngine, load_network

FILES = [figures.draw(person, 9) for person in range(3)]


@pytest.mark.parametrize("layout", ["nhwc", "nchw"])
def test_onnx_runtime_embeds_any_number_of_crops_as_torch_does(
    command, tiny_model, tiny_model_folder, tmp_path, layout
):
    onnxruntime = pytest.importorskip("onnxruntime")
    file = tmp_path / "tiny.onnx"
    command("model", "export", file, "--model", tiny_model_folder, "--layout", layout)
    pixels = images.read_for(tiny_model.architecture, FILES)
    expected = EagerEngine(load_network(tiny_model)).embed(pixels)
    if layout == "nchw":
        pixels = pixels.transpose(0, 3, 1, 2).astype(np.float32)
    # From bytes, so that weights in a second file would be missed.
    session = onnxruntime.InferenceSession(file.read_bytes())
    for crops in (1, 3):
        [embeddings] = session.run(["embeddings"], {"pixels": pixels[:crops]})
        np.testing.assert_allclose(embeddings, expected[:crops], atol=1e-5)
    assert session.get_modelmeta().custom_metadata_map["model"] == tiny_model.id
    assert torch.__path__[0].encode() not in file.read_bytes()


def test_an_export_overwrites_nothing(command, tiny_model_folder, tmp_path):
    (tmp_path / "taken.onnx").touch()
    with pytest.raises(ModelError, match="already exists"):
        command("model", "export", tmp_path / "taken.onnx", "--model", tiny_model_folder)
