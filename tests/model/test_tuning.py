"""Training that starts from a model."""

import itertools
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from hpm_reid.index import Galleries, NewCrop
from hpm_reid.model import Model, datasets, figures, training
from hpm_reid.model.datasets import LabeledCrop
from hpm_reid.model.engines.eager import load_network
from hpm_reid.model.errors import BadDataset, BadRecipe
from hpm_reid.model.folder import CARD
from hpm_reid.model.training import Recipe, holdout, loop
from hpm_reid.service.errors import BadSettings

CPU = torch.device("cpu")


class Stopped(Exception):
    pass


@pytest.fixture
def started(command, tiny_model_folder, tmp_path, monkeypatch):
    """The recipe and the crops with which `train --init` starts its loop."""

    def stop(recipe, crops, *_):
        raise Stopped(recipe, crops)

    def started(data, *options):
        with pytest.raises(Stopped) as stopped:
            command("train", data, tmp_path / "tuned", "--init", tiny_model_folder, *options)
        return stopped.value.args

    monkeypatch.setattr(training, "fit", stop)
    return started


def labeled(*labels):
    return [LabeledCrop(Path(f"{n}.jpg"), *label) for n, label in enumerate(labels)]


def fill(location, model, *, keep_images=True):
    """Six crops for each of six identities, too mixed for a perfect score, and one of nobody."""
    crops = [
        NewCrop(f"figure-{n}", f"camera-{shot % 2}", image=figures.draw(n + 9 * (shot // 2), shot))
        for n, shot in itertools.product(range(20, 26), range(6))
    ] + [NewCrop(image=figures.draw(99))]
    with Galleries(location) as galleries:
        gallery = galleries.create("shop", model, keep_images=keep_images)
        gallery.enroll(np.ones((len(crops), model.dimensions)), crops, model=model.id)
    return crops


def test_tuning_on_a_gallery_reports_people_that_it_never_saw(
    command, tiny_model, tiny_model_folder, tmp_path, monkeypatch
):
    data, out, scratch = tmp_path / "data", tmp_path / "tuned", tmp_path / "scratch"
    *named, _ = fill(data, tiny_model)
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    options = "--gallery shop --hold-out 0.5 --epochs 20 --device cpu"
    printed = command("train", data, out, "--init", tiny_model_folder, *options.split())

    tuned = Model.load(out)
    made, metrics = tuned.manifest.training, tuned.manifest.metrics
    assert tuned.architecture == tiny_model.architecture
    assert (made["init"], made["identities"], made["held_out"]) == (tiny_model.id, 3, 3)
    _, held = holdout.split(labeled(*((c.identity, c.camera, c.image) for c in named)), 0.5)
    for when, measured in (("before", tiny_model), ("after", tuned)):
        for name, figure in holdout.accuracy(measured, held, "cpu").items():
            key = f"held-out {name} {when}"
            assert metrics[key] == figure
            assert f"{key}: {figure:g}" in printed
            assert f"| {key} | {figure:g} |" in tuned.files[CARD].decode()
    assert metrics["held-out mAP before"] != metrics["held-out mAP after"]
    assert tiny_model.manifest.license in tuned.manifest.license
    assert not any(b"figure-2" in content for content in tuned.files.values())
    assert not [path for path in scratch.rglob("*") if path.is_file()]


def test_a_database_gives_its_labeled_crops(started, tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr(sys.modules["hpm_reid.service.cli.train"], "PAGE", 5)
    url = f"sqlite:///{tmp_path}/other.sqlite"
    *named, _ = fill(url, tiny_model)
    _, crops = started(url, "--gallery", "shop", "--hold-out", 0)
    assert [(crop.file, crop.camera) for crop in crops] == [(c.image, c.camera) for c in named]
    assert len({crop.identity for crop in crops}) == 6


def test_a_gallery_without_images_is_refused(started, tiny_model, tmp_path):
    fill(tmp_path / "data", tiny_model, keep_images=False)
    with pytest.raises(BadDataset, match="keeps images"):
        started(tmp_path / "data", "--gallery", "shop")


def test_a_misspelled_data_folder_is_not_created(started, tmp_path):
    with pytest.raises(BadSettings, match="holds no galleries"):
        started(tmp_path / "typo", "--gallery", "shop")
    assert not (tmp_path / "typo").exists()


def test_a_fifth_is_held_out_unless_told_otherwise(started, figure_folder, tiny_recipe):
    assert len({crop.identity for crop in started(figure_folder)[1]}) == 6
    recipe, crops = started(figure_folder, "--recipe", tiny_recipe, "--hold-out", 0)
    assert recipe == Recipe.load(str(tiny_recipe))
    assert crops == datasets.training_split(figure_folder)


def test_only_a_transformer_is_tuned_on_some_of_its_patches(model, tiny_model):
    recipe = Recipe.load("fine-tune")
    transformer, resnet = (training.fitted_to(init, recipe) for init in (model, tiny_model))
    assert (transformer.architecture, transformer.patches) == (model.architecture, recipe.patches)
    assert (resnet.architecture, resnet.patches) == (tiny_model.architecture, (1,))


def test_tuning_starts_from_the_models_weights(tiny_model, figure_folder, tmp_path):
    recipe = training.fitted_to(tiny_model, Recipe.load("fine-tune", epochs=0.25, batch=12))
    crops = datasets.training_split(figure_folder)
    tuned = loop.fit(recipe, crops, tmp_path / "run", CPU, lambda step: None, tiny_model)
    before = load_network(tiny_model)
    assert torch.equal(tuned.backbone.bn1.weight, before.backbone.bn1.weight)
    assert 0 < (tuned.heads[0][0].weight - before.heads[0][0].weight).abs().max() < 2e-3


def test_a_recipe_of_another_network_is_refused(tiny_model, tiny_recipe, figure_folder, tmp_path):
    recipe = Recipe.load(str(tiny_recipe), architecture={"bin_dimensions": 8})
    with pytest.raises(BadRecipe, match="do not fit"):
        training.train(figure_folder, tmp_path / "out", recipe, init=tiny_model, device="cpu")


def test_minutes_fit_the_whole_schedule_even_across_a_kill(
    tiny_recipe, figure_folder, tmp_path, monkeypatch
):
    clock, dones, steps = SimpleNamespace(monotonic=lambda: 20 * len(dones)), [], []

    def set_rates(optimizer, options, done, set_rates=loop.set_rates):
        dones.append(done)
        set_rates(optimizer, options, done)

    def report(step):
        steps.append((step.number, step.total))
        if step.number == 4:  # Which is the first after a minute, so it has been saved.
            raise Stopped

    monkeypatch.setattr(loop, "time", clock)
    monkeypatch.setattr(loop, "set_rates", set_rates)
    recipe = Recipe.load(str(tiny_recipe), epochs=100, minutes=2)
    run = recipe, datasets.training_split(figure_folder), tmp_path / "run", CPU, report
    with pytest.raises(Stopped):
        loop.fit(*run)
    loop.fit(*run)
    loop.fit(*run)
    assert steps == [(number, 6) for number in range(1, 7)]
    np.testing.assert_allclose(dones, np.arange(6) / 6, atol=0.01)


def test_held_out_identities_can_be_found_and_are_never_trained_on():
    pairs = [(name, camera) for name in "abcdef" for camera in "12"]
    crops = labeled(*pairs, *((name, "1") for name in "uvwxyz"))
    trained, held = holdout.split(crops, 0.5)
    assert sorted(trained + held, key=crops.index) == crops
    names = {crop.identity for crop in held}
    assert (len(names), len(held)) == (3, 6)
    assert not names & {crop.identity for crop in trained}


def test_a_site_with_one_camera_is_still_measured():
    _, held = holdout.split(labeled(*((name, "door") for name in "aabbccdd")), 0.5)
    assert [crop.camera for crop in held] == [None] * 4


def test_too_few_identities_to_hold_out_are_refused():
    with pytest.raises(BadDataset, match="--hold-out 0"):
        holdout.split(labeled(*((name, None) for name in "aabbcc")), 0.2)
