"""Checkpoints of the authors' code, against a network laid out as theirs is."""

import argparse
import io

import numpy as np
import pytest
import safetensors.torch
import torch
import torchvision
from torch import nn

from hpm_reid.model import Embedder, Model, ModelError, figures, images
from hpm_reid.model.engines.eager import EagerEngine, load_network
from hpm_reid.model.exchange import unzipped
from hpm_reid.model.exchange.authors import read_checkpoint
from hpm_reid.model.folder import GRAPH_CONSTANTS, WEIGHTS
from hpm_reid.service.errors import BadSettings

SIZE = (128, 32)
FILES = [figures.draw(person, 9) for person in range(3)]
PIXELS = images.read(FILES, *SIZE)


class Authors(nn.Module):
    def __init__(self, resnet):
        super().__init__()
        torch.manual_seed(0)
        self.features = resnet(num_classes=2)
        for module in self.features.layer4[0].modules():
            if isinstance(module, nn.Conv2d):
                module.stride = (1, 1)
        self.global_conv, self.global_bn, self.global_fc = self._bin()
        for scale in (2, 4, 8):
            layers = zip(*(self._bin() for _ in range(scale)), strict=True)
            for kind, each in zip(("conv", "batchnorm", "fc"), layers, strict=True):
                setattr(self, f"pcb{scale}_{kind}_list", nn.ModuleList(each))
        for module in self.modules():  # So that one batch norm cannot pass for another.
            if isinstance(module, nn.BatchNorm2d):
                for tensor in (module.bias.data, module.running_mean):
                    tensor.normal_(std=0.1)
                for tensor in (module.weight.data, module.running_var):
                    tensor.uniform_(0.5, 1.5)
        self.eval()

    def _bin(self):
        reduction = nn.Conv2d(self.features.fc.in_features, 8, 1, bias=False)
        return reduction, nn.BatchNorm2d(8), nn.Linear(8, 5, bias=False)

    @torch.no_grad()
    def embed(self, pixels, pooling):
        standardize = torchvision.transforms.Normalize((0.485, 0.456, 0.406), (0.229, 0.224, 0.225))
        crops = standardize(torch.tensor(pixels).permute(0, 3, 1, 2) / 255)
        summed = self._view(crops, pooling) + self._view(crops.flip(3), pooling)
        return (summed / summed.norm(dim=1, keepdim=True)).numpy()

    def _view(self, crops, pooling):
        features = nn.Sequential(*list(self.features.children())[:-2])(crops)
        bins = [(features, self.global_conv, self.global_bn)]
        for scale in (2, 4, 8):
            layers = (getattr(self, f"pcb{scale}_{kind}_list") for kind in ("conv", "batchnorm"))
            bins += zip(features.chunk(scale, dim=2), *layers, strict=True)
        pools = {"max": nn.AdaptiveMaxPool2d(1), "average": nn.AdaptiveAvgPool2d(1)}
        vectors = [
            norm(reduction(sum(pools[kind](stripe) for kind in pooling.split("+")))).relu()
            for stripe, reduction, norm in bins
        ]
        return torch.cat(vectors, dim=1).flatten(1)


@pytest.fixture(scope="module")
def theirs():
    return Authors(torchvision.models.resnet18)


@pytest.fixture
def saved(tmp_path):
    def saved(content, **options):
        torch.save(content, tmp_path / "net.pth", **options)
        return tmp_path / "net.pth"

    return saved


def assert_holds(file, theirs):
    ours = EagerEngine(read_checkpoint(file, "max", SIZE))
    np.testing.assert_allclose(ours.embed(PIXELS), theirs.embed(PIXELS, "max"), atol=1e-5)


def test_their_resnet_50_embeds_here_as_it_does_there(saved):
    theirs = Authors(torchvision.models.resnet50)
    ours = EagerEngine(read_checkpoint(saved(theirs.state_dict()), "average+max", SIZE))
    np.testing.assert_allclose(ours.embed(PIXELS), theirs.embed(PIXELS, "average+max"), atol=1e-5)


def test_an_old_wrapped_checkpoint_of_several_gpus_is_read(theirs, saved):
    state = {f"module.{k}": v for k, v in theirs.state_dict().items() if "tracked" not in k}
    file = saved({"epoch": 60, "state_dict": state}, _use_new_zipfile_serialization=False)
    ours = EagerEngine(read_checkpoint(file, "average", SIZE))
    np.testing.assert_allclose(ours.embed(PIXELS), theirs.embed(PIXELS, "average"), atol=1e-5)


@pytest.mark.parametrize("module", [b"numpy._core", b"numpy.core"])
def test_scores_and_options_beside_the_network_are_passed_over(theirs, saved, module):
    notes = {"best_top1": np.float64(0.9), "mAP": np.float32(0.8), "args": argparse.Namespace(lr=1)}
    file = saved(notes | {"state_dict": theirs.state_dict()}, _use_new_zipfile_serialization=False)
    file.write_bytes(file.read_bytes().replace(b"numpy._core", module))  # As NumPy 1 names it.
    assert_holds(file, theirs)


def test_scores_and_options_are_passed_over_in_the_current_format_too(theirs, saved):
    notes = {"mAP": np.float32(0.8), "args": argparse.Namespace(lr=1)}
    assert_holds(saved(notes | {"state_dict": theirs.state_dict()}), theirs)


def test_an_old_checkpoints_tensors_keep_their_types_and_layouts(saved):
    whole = torch.arange(24.0).view(2, 3, 4)
    tensors = [whole[1].T, nn.Parameter(whole), whole.half(), whole.bfloat16(), torch.tensor(7)]
    file = saved(tensors, _use_new_zipfile_serialization=False)
    torch.testing.assert_close(unzipped.load(file.read_bytes()), tensors, rtol=0, atol=0)


@pytest.mark.parametrize("kept", [0.001, 0.5, 0.999999])
def test_an_old_checkpoint_that_was_cut_short_is_refused(theirs, saved, kept):
    file = saved(theirs.state_dict(), _use_new_zipfile_serialization=False)
    file.write_bytes(file.read_bytes()[: int(kept * file.stat().st_size)])
    with pytest.raises(ModelError, match="truncated or damaged"):
        read_checkpoint(file, "max", SIZE)


@pytest.mark.parametrize(
    "damage",
    [
        lambda content, half: content[: half + 4096] + content[half:],
        lambda content, half: content[:half].ljust(len(content), b"\0"),
        lambda content, half: content + content[half:],
    ],
)
def test_an_old_checkpoint_that_was_copied_badly_is_refused(theirs, saved, damage):
    file = saved(theirs.state_dict(), _use_new_zipfile_serialization=False)
    file.write_bytes(damage(file.read_bytes(), file.stat().st_size // 2))
    with pytest.raises(ModelError, match="truncated or damaged"):
        read_checkpoint(file, "max", SIZE)


def test_a_negative_variance_is_refused(theirs, saved):
    state = theirs.state_dict() | {"global_bn.running_var": -torch.ones(8)}
    with pytest.raises(ModelError, match="running_var is negative"):
        read_checkpoint(saved(state), "max", SIZE)


def test_an_old_checkpoint_that_names_code_is_refused(saved):
    file = saved({"hook": print}, _use_new_zipfile_serialization=False)
    with pytest.raises(ModelError, match=r"print, and reading more than tensors could run code"):
        read_checkpoint(file, "max", SIZE)


@pytest.mark.parametrize(
    "wrap",
    [
        lambda state: {"network": state, "optimizer": {"state": {0: {"moment": torch.ones(2)}}}},
        lambda state: {"model": "hpm", "net": state},
        lambda state: {"state_dict": {f"model.{name}": state[name] for name in state}},
        lambda state: {"average": {"global_conv.weight": torch.ones(2)}, "model": state},
    ],
)
def test_the_network_is_found_under_any_keys(theirs, saved, wrap):
    assert_holds(saved(wrap(theirs.state_dict())), theirs)


def test_of_two_networks_neither_is_guessed(saved):
    state = {"global_conv.weight": torch.ones(2)}
    with pytest.raises(ModelError, match=r"teacher.*student"):
        read_checkpoint(saved({"teacher": state, "student": state}), "max", SIZE)


def test_safetensors_are_read(theirs, tmp_path):
    safetensors.torch.save_file(theirs.state_dict(), tmp_path / "net.safetensors")
    assert_holds(tmp_path / "net.safetensors", theirs)


def test_without_crops_an_import_serves_in_float(command, theirs, saved, tmp_path):
    file, out = saved(theirs.state_dict()), tmp_path / "mine"
    command("model", "import", file, out, "--pooling", "max", "--size", "128x32")
    embedder, expected = Embedder(out, "cpu"), theirs.embed(PIXELS, "max")
    assert embedder.engine.name == "openvino-float32"
    np.testing.assert_allclose(embedder.embed(FILES), expected, atol=1e-4)
    eager = EagerEngine(load_network(embedder.model))
    np.testing.assert_allclose(eager.embed(PIXELS), expected, atol=1e-5)
    files = embedder.model.files
    assert len(files[GRAPH_CONSTANTS]) < 0.01 * len(files[WEIGHTS])


def test_with_crops_an_import_serves_in_int8(command, theirs, saved, figure_folder, tmp_path):
    file, out, crops = saved(theirs.state_dict()), tmp_path / "mine", figure_folder / "figure-0"
    command("model", "import", file, out, "--pooling", "max", "--size", "128x32", "--crops", crops)
    embedder = Embedder(Model.load(out), "cpu")
    assert embedder.engine.name == "openvino-int8"
    assert np.vecdot(embedder.embed(FILES), theirs.embed(PIXELS, "max")).min() > 0.99


def test_the_pooling_has_to_be_told(command, tmp_path):
    with pytest.raises(BadSettings, match="--pooling"):
        command("model", "import", "net.pth", tmp_path)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"global_conv.weight": None}, "not a checkpoint of the authors' code"),
        ({"features.layer2.1.conv1.weight": None}, r"lacks features\.layer2\.1\.conv1\.weight"),
        ({"pcb8_conv_list.7.weight": torch.zeros(4, 512, 1, 1)}, r"\[4, 512, 1, 1\], not \[8, 5"),
        ({"global_bn.bias": torch.full((8,), torch.nan)}, r"global_bn\.bias is not finite"),
        ({"pcb6_conv_list.0.weight": torch.zeros(8)}, "holds pcb6_conv_list"),
    ],
)
def test_another_network_is_refused_with_the_reason(theirs, saved, changes, reason):
    with pytest.raises(ModelError, match=reason):
        read_checkpoint(saved(theirs.state_dict() | changes), "max", SIZE)


def test_a_checkpoint_that_holds_objects_is_not_unpickled(saved):
    with pytest.raises(ModelError, match=r"holds a torch\.nn\..*Linear"):
        read_checkpoint(saved({"model": nn.Linear(1, 1)}), "max", SIZE)


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"",
        lambda whole: b"<html>Not found</html>",
        lambda whole: whole[:3000],
        lambda whole: whole[:3000] + b"?" + whole[3001:],
    ],
)
def test_a_damaged_file_is_refused(tmp_path, damage):
    torch.save({"global_conv.weight": torch.zeros(2000)}, whole := io.BytesIO())
    (tmp_path / "net.pth").write_bytes(damage(whole.getvalue()))
    with pytest.raises(ModelError, match="truncated or damaged"):
        read_checkpoint(tmp_path / "net.pth", "max", SIZE)
