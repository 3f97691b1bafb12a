import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from hpm_reid.model import Model, ModelError, datasets
from hpm_reid.model.errors import BadDataset, BadImage, BadRecipe
from hpm_reid.model.folder import CAUTIOUS
from hpm_reid.model.training import Recipe, loop, packaging, train
from hpm_reid.model.training.recipe import RECIPES, Optimizer


class Killed(Exception):
    pass


@pytest.fixture
def fit(figure_folder, tiny_recipe, tmp_path):
    def fit(name, report=lambda step: None, **changes):
        recipe = Recipe.load(str(tiny_recipe), **changes)
        crops = datasets.training_split(figure_folder)
        return loop.fit(recipe, crops, tmp_path / name, torch.device("cpu"), report).state_dict()

    return fit


def test_training_lowers_the_loss(fit):
    steps = []
    fit("run", steps.append, epochs=15)
    assert [step.number for step in steps] == list(range(1, 61))
    assert sum(step.loss for step in steps[-4:]) < 0.8 * sum(step.loss for step in steps[:4])


def test_a_run_killed_while_saving_ends_as_if_it_never_was(fit, monkeypatch):
    def save_until_killed(state, file, save=torch.save):
        if state["steps"] == 6:
            file.write(b"half a checkpoint")
            raise Killed
        save(state, file)

    with monkeypatch.context() as patch:
        patch.setattr(loop, "CHECKPOINT_SECONDS", 0)
        patch.setattr(torch, "save", save_until_killed)
        with pytest.raises(Killed):
            fit("killed")
    steps = []
    torch.testing.assert_close(fit("killed", steps.append), fit("whole"), rtol=0, atol=0)
    assert steps[0].number == 6


def test_the_seed_decides_the_weights(fit):
    first, second = fit("first", epochs=1), fit("second", epochs=1, seed=1)
    assert not torch.equal(first["heads.0.0.weight"], second["heads.0.0.weight"])


def test_a_checkpoint_of_another_recipe_is_refused(fit):
    fit("run", epochs=1)
    with pytest.raises(BadRecipe, match="another recipe"):
        fit("run", epochs=2)


def test_a_model_folder_says_what_it_was_trained_on(tiny_model_folder):
    manifest = Model.load(tiny_model_folder).manifest
    assert manifest.name == "tiny"
    assert (manifest.training["crops"], manifest.training["identities"]) == (48, 8)


def test_training_prints_nothing_by_itself(figure_folder, tiny_recipe, tmp_path, capsys):
    train(figure_folder, tmp_path / "out", Recipe.load(str(tiny_recipe), epochs=0.25), device="cpu")
    assert not capsys.readouterr().out


@pytest.mark.parametrize(
    ("schedule", "shares"),
    [
        ("step", [0.5, 1, 1, 0.1]),
        ("cosine", [0.5, 1, 0.8536, 0.1464]),
        ("linear", [0.5, 1, 0.75, 0.25]),
    ],
)
def test_a_rate_warms_up_and_then_follows_its_schedule(schedule, shares):
    optimizer, rates = SimpleNamespace(param_groups=[{"peak": 1}]), []
    for done in (0.1, 0.2, 0.4, 0.8):
        loop.set_rates(optimizer, Optimizer(schedule=schedule, warm_up=0.2), done)
        rates.append(optimizer.param_groups[0]["lr"])
    assert rates == pytest.approx(shares, abs=1e-4)


def test_a_finished_model_is_never_overwritten(figure_folder, tiny_recipe, tiny_model_folder):
    with pytest.raises(ModelError, match="already holds"):
        train(figure_folder, tiny_model_folder, Recipe.load(str(tiny_recipe)))


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("out", b"mine", "is a file"),
        ("out/weights.safetensors", b"mine", "already holds a weights"),
        ("out/checkpoint.pt", b"mine", "is damaged"),
        ("out/checkpoint.pt", b"", "is damaged"),
        ("out/checkpoint.pt", b"PK\x03\x04", "is damaged"),
    ],
)
def test_no_other_file_is_overwritten(figure_folder, tiny_recipe, tmp_path, name, content, reason):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ModelError, match=reason):
        train(figure_folder, tmp_path / "out", Recipe.load(str(tiny_recipe)))
    assert (tmp_path / name).read_bytes() == content


def test_one_identity_is_too_few(figure_folder, tiny_recipe, tmp_path):
    crops = datasets.training_split(figure_folder)[:6]
    with pytest.raises(BadDataset, match="at least two identities"):
        train(crops, tmp_path, Recipe.load(str(tiny_recipe)), hold_out=0.2)


def test_a_few_peoples_own_crops_are_not_taken_for_strangers():
    who = np.arange(30) % 5
    assert packaging._strangers(np.eye(5)[who], who.tolist()) == CAUTIOUS


def test_an_unfinished_run_is_never_served(fit, tmp_path):
    fit("unfinished/checkpoint.pt", epochs=1)
    with pytest.raises(ModelError, match="not a whole model"):
        Model.load(tmp_path / "unfinished")


def test_a_damaged_crop_stops_the_run_by_name(figure_folder, tiny_recipe, tmp_path):
    data = shutil.copytree(figure_folder, tmp_path / "data")
    (data / "figure-2" / "broken.jpg").write_bytes(b"")
    with pytest.raises(BadImage, match=r"broken\.jpg"):
        train(data, tmp_path / "out", Recipe.load(str(tiny_recipe)))


def test_a_misspelled_option_is_refused(tmp_path):
    (tmp_path / "typo.toml").write_text("[loss]\ntriplett = 1")
    with pytest.raises(BadRecipe, match=r"loss\.triplett"):
        Recipe.load(str(tmp_path / "typo.toml"))


def test_a_shipped_model_was_made_by_the_shipped_recipe(shipped):
    made = Recipe(architecture=shipped.architecture, **shipped.manifest.training["recipe"])
    assert made == Recipe.load(str(RECIPES / f"{shipped.manifest.name}.toml"), minutes=made.minutes)


def test_a_run_keeps_its_digest_from_release_to_release():
    recipe = Recipe(epochs=3, architecture={"head": "norm"}, optimizer={"clip": 2})
    crops = [datasets.LabeledCrop(Path("a/1.jpg"), "a", None)]
    assert loop._digest(recipe, crops, SimpleNamespace(id="m@0")).startswith("bf4e60c66d5ecc30")
