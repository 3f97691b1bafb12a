import json

import numpy as np
import pytest
from typer.testing import CliRunner

from hpm_reid.model import Embedder, occlusions
from hpm_reid.model.figures import draw
from hpm_reid.service.cli import app


@pytest.fixture
def evaluate(tmp_path, tiny_model_folder):
    for folder, shots in (("query", [0]), ("gallery", [1, 2])):
        (tmp_path / folder).mkdir()
        for person, shot in ((person, shot) for person in range(1, 5) for shot in shots):
            (tmp_path / folder / f"{person:04}_c{shot}s1.jpg").write_bytes(draw(person, shot))

    def evaluate(*options):
        command = ["evaluate", str(tmp_path), "--model", str(tiny_model_folder), *options]
        return CliRunner().invoke(app, command, catch_exceptions=False).stdout

    return evaluate


def test_the_papers_table_has_each_stream_and_all_eleven_combinations(evaluate):
    rows = json.loads(evaluate("--fusion", "parts", "--json"))["rows"]
    top = {row["streams"]: row["top-1"] for row in rows}
    assert [name.count("+") for name in top][:15] == [0] * 4 + [1] * 6 + [2] * 4 + [3]
    both = next(row for row in rows if row["streams"] == "middle + lower")
    assert both["gain"] == both["top-1"] - max(top["middle"], top["lower"])


def test_each_method_is_measured_under_each_occlusion(evaluate):
    lines = evaluate("--fusion", "stripes").splitlines()[2:]
    cells = [tuple(cell.strip() for cell in line.split("|")[1:3]) for line in lines]
    methods = ("none", "ranked", "confusion", "averaged")
    assert cells == [
        (how, method) for how in ("nothing", *occlusions.OCCLUSIONS) for method in methods
    ]


@pytest.mark.parametrize("how", occlusions.OCCLUSIONS)
def test_an_occluder_hides_the_stated_share(how):
    black, white = np.zeros((100, 40, 3), np.uint8), np.full((100, 40, 3), 255, np.uint8)
    hidden = occlusions.hide(black, white, how, np.random.default_rng(0))
    assert 0.35 <= hidden.mean() / 255 <= 0.55
    assert hidden[0].any() == (how == "above")


def test_a_part_that_is_not_there_embeds_as_nothing(tiny_model_folder):
    embedder = Embedder(tiny_model_folder, parts=True)
    [figure] = embedder.read([draw(1)])
    legless = figure.copy()
    legless[len(figure) // 2 :] = figure[0, 0]
    whole, cut = np.linalg.norm(embedder.engine.embed(np.stack([figure, legless])), axis=2)
    np.testing.assert_allclose([whole, cut], [[1, 1, 1, 1], [1, 1, 1, 0]], atol=1e-3)
