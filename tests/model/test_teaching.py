import numpy as np
import pytest
import torch

from benchmarks import toy
from hpm_reid.model import Embedder, datasets, images
from hpm_reid.model.errors import BadRecipe
from hpm_reid.model.training import Recipe, loop, train
from hpm_reid.model.training.teaching import Teacher


class Killed(Exception):
    pass


@pytest.fixture
def crops(figure_folder):
    return datasets.training_split(figure_folder)


@pytest.fixture
def taught(tiny_recipe, tiny_model_folder):
    return lambda **changes: Recipe.load(
        str(tiny_recipe), teacher=str(tiny_model_folder), seed=1, **changes
    )


def fit(recipe, crops, path, report=lambda step: None):
    return loop.fit(recipe, crops, path, torch.device("cpu"), report)


@pytest.mark.parametrize("lessons", ["view", "crop"])
def test_a_student_comes_to_embed_as_its_teacher_does(taught, tiny_model, crops, tmp_path, lessons):
    files = [crop.file for crop in crops]
    expected = Embedder(tiny_model, "cpu").embed(files)
    pixels = torch.tensor(images.read_for(tiny_model.architecture, files))

    def agreement(weight):
        recipe = taught(epochs=10, lessons=lessons, loss={"imitation": weight})
        student = fit(recipe, crops, tmp_path / str(weight))
        return np.vecdot(student(pixels).detach().numpy(), expected).mean()

    assert agreement(50) > max(0.7, agreement(0))


@pytest.mark.parametrize("lessons", ["view", "crop"])
def test_a_taught_run_goes_on_to_the_same_weights(taught, crops, tmp_path, monkeypatch, lessons):
    def kill(step):
        if step.number == 2:
            raise Killed

    recipe = taught(epochs=2, lessons=lessons)
    whole = fit(recipe, crops, tmp_path / "whole")
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    with pytest.raises(Killed):
        fit(recipe, crops, tmp_path / "killed", kill)
    resumed = fit(
        recipe.model_copy(update={"teacher": f"{recipe.teacher}/"}), crops, tmp_path / "killed"
    )
    torch.testing.assert_close(resumed.state_dict(), whole.state_dict(), rtol=0, atol=0)


def test_a_student_names_its_teacher_and_inherits_its_terms(taught, tiny_model, crops, tmp_path):
    recipe = taught(epochs=1, patches=0.25)
    student = train(crops, tmp_path / "student", recipe, device="cpu")
    assert student.manifest.training["teacher"] == tiny_model.id
    assert not any(recipe.teacher.encode() in content for content in student.files.values())
    assert f"{tiny_model.id}: {tiny_model.manifest.license}" in student.manifest.license


def test_a_teacher_is_shown_crops_at_its_own_size(tiny_model, crops):
    files, teacher = [crop.file for crop in crops], Teacher(tiny_model, torch.device("cpu"))
    own, larger = (
        teacher.bins(torch.tensor(images.read(files, 2 * width, width)).float()).flatten(1)
        for width in (tiny_model.architecture.width, 96)
    )
    assert torch.cosine_similarity(own, larger).min() > 0.95


def test_a_teacher_embeds_a_crop_once_and_recalls_it_by_its_row(tiny_model, crops):
    teacher = Teacher(tiny_model, torch.device("cpu"))
    pixels = torch.tensor(images.read_for(tiny_model.architecture, [c.file for c in crops[::6]]))
    expected = teacher.bins(pixels.float())
    teacher.recall([0, 1, 2], pixels[:3])
    pixels[:3] = 0
    rows = [5, 2, 0, 5, 3]
    recalled = teacher.recall(rows, pixels[rows])
    torch.testing.assert_close(recalled, expected[rows], rtol=0, atol=0.01)


def test_a_teacher_with_other_bins_is_refused(taught, crops, tmp_path):
    with pytest.raises(BadRecipe, match="give the recipe's architecture the same"):
        train(crops, tmp_path / "student", taught(architecture={"scales": [1]}), device="cpu")


def test_a_trained_model_is_taught_only_by_one_of_its_own_space(
    taught, tiny_model, crops, tmp_path
):
    train(crops, tmp_path / "related", taught(epochs=0.25), init=tiny_model, device="cpu")
    untaught = taught(epochs=0.25).model_copy(update={"teacher": None})
    stranger = train(crops, tmp_path / "stranger", untaught, device="cpu")
    with pytest.raises(BadRecipe, match="unrelated embeddings"):
        train(crops, tmp_path / "student", taught(), init=stranger, device="cpu")


def test_an_imported_graph_cannot_teach(crops, tmp_path):
    toy.write(tmp_path, dimensions=8).save(tmp_path / "graph")
    with pytest.raises(BadRecipe, match="cannot teach"):
        train(crops, tmp_path / "student", Recipe.load("paper", teacher=str(tmp_path / "graph")))
