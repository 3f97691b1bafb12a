import pytest
import torch

from hpm_reid.model import datasets
from hpm_reid.model.errors import BadRecipe
from hpm_reid.model.network import HPM
from hpm_reid.model.training import Recipe, loop
from hpm_reid.model.training.recipe import RECIPES

ABLATION = {
    "paper-1-average": ((1,), "average"),
    "paper-1-2-average": ((1, 2), "average"),
    "paper-1-2-4-average": ((1, 2, 4), "average"),
    "paper-1-2-4-8-average": ((1, 2, 4, 8), "average"),
    "paper-1-2-4-8-max": ((1, 2, 4, 8), "max"),
    "paper-8": ((8,), "average+max"),
    "paper": ((1, 2, 4, 8), "average+max"),
}


@pytest.mark.parametrize("name", ABLATION)
def test_a_row_of_the_ablation_is_the_paper_with_another_pyramid(name):
    scales, pooling = ABLATION[name]
    assert Recipe.load(name) == Recipe(architecture={"scales": scales, "pooling": pooling})


@pytest.mark.parametrize("name", sorted(path.stem for path in RECIPES.glob("*.toml")))
def test_every_shipped_recipe_takes_a_step(name, figure_folder, tmp_path):
    backbone = "test_vit" if "vit" in Recipe.load(name).architecture.backbone else "test_resnet"
    recipe = Recipe.load(
        name,
        architecture={"backbone": backbone, "height": 128, "width": 32, "bin_dimensions": 8},
        optimizer={"anchor": 0},
        pretrained=False,
        teacher=None,
        batch=12,
        epochs=0.25,
    )
    torch.manual_seed(recipe.seed)
    before = HPM(recipe.architecture)
    crops = datasets.training_split(figure_folder)
    after = loop.fit(recipe, crops, tmp_path / "run", torch.device("cpu"), lambda step: None)
    for old, new in zip(before.heads, after.heads, strict=True):
        assert 0 < (new[0].weight - old[0].weight).abs().mean() < 0.2 * old[0].weight.abs().mean()


def test_a_recipe_changes_only_what_it_names_of_its_base(tmp_path):
    (tmp_path / "site.toml").write_text('base = "hpm-r50"\nepochs = 3\n[loss]\ntriplet = 2')
    (tmp_path / "mine.toml").write_text('base = "site.toml"\n[loss]\nbins = "sum"')
    mine = Recipe.load(str(tmp_path / "mine.toml"))
    assert (mine.epochs, mine.architecture.head) == (3, "norm")
    assert (mine.loss.triplet, mine.loss.bins, mine.loss.label_smoothing) == (2, "sum", 0.1)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('base = "mine.toml"', "its own base"),
        ('base = "papers"', "neither a file nor one of"),
        ('base = "fine-tune"\n[optimizer]\nanchor = 1', "needs `pretrained`"),
        ("epochs = inf", "epochs: .* finite"),
    ],
)
def test_a_recipe_that_cannot_work_is_refused(tmp_path, text, reason):
    (tmp_path / "mine.toml").write_text(text)
    with pytest.raises(BadRecipe, match=reason):
        Recipe.load(str(tmp_path / "mine.toml"))
