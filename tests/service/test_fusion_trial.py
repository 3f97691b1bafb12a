import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from typer.testing import CliRunner

from hpm_reid.model import Embedder, occlusions
from hpm_reid.model.datasets import LabeledCrop
from hpm_reid.model.figures import draw
from hpm_reid.service.cli import app
from hpm_reid.service.fusion_trial import FusionTrial
from tests.index.people import MODEL, VectorSpace, sightings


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


def looking_like(*people):
    """A crop's four parts, each of which resembles one of these people, or is missing."""
    parts = [sightings(100 * part + (who or 0))[0] * bool(who) for part, who in enumerate(people)]
    return np.array(parts)


def parts_table(queries, gallery):
    """For crops given as (identity, camera, parts)."""
    every = [*queries, *gallery]
    crops = [LabeledCrop(Path(str(n)), *crop[:2]) for n, crop in enumerate(every)]
    embedder = SimpleNamespace(
        model=MODEL,
        parser=VectorSpace("parser@1"),
        shape=(4, MODEL.dimensions),
        embed=lambda files: np.array([every[int(file.name)][2] for file in files]),
    )
    trial = FusionTrial(embedder, crops[: len(queries)], crops[len(queries) :], lambda *_: None)
    return {row["streams"]: row for row in trial.table()}


def test_crops_from_a_querys_camera_teach_the_tables_nothing():
    one, two, three = (looking_like(*[who] * 4) for who in (1, 2, 3))
    # Seen by its own camera alone, that `a` can be taken for `b` would give the query away.
    gallery = [("a", "2", one), ("b", "2", two), ("b", "3", three), *[("a", "1", two)] * 3]
    rows = parts_table([("a", "1", two)], gallery)
    assert {row["top-1"] for row in rows.values()} == {0}


def test_a_stream_is_also_measured_without_the_help_of_the_shortlist():
    query = looking_like(1, 1, 1, 1)
    own = query + 0.3 * looking_like(2, 2, 2, 2)
    stranger = query * np.array([[-1], [-1], [-1], [1]])
    crowd = [(f"p{who}", "2", looking_like(*[who] * 4)) for who in range(3, 50)]
    crowd.append(("lookalike", "2", looking_like(1, 50, 50, 50)))
    own /= np.linalg.norm(own, axis=1, keepdims=True)
    rows = parts_table([("a", "1", query)], [("a", "2", own), ("b", "2", stranger), *crowd])
    assert (rows["lower"]["top-1"], rows["lower"]["unaided"]) == (100, 0)
    assert rows["full + lower"]["gain"] == rows["full + lower"]["top-1"]
    assert rows["middle + lower"]["gain"] == rows["middle + lower"]["top-1"] - 100


def test_the_control_averages_only_the_parts_that_are_there():
    gallery = [("a", "2", looking_like(1, 1, None, None)), ("b", "2", looking_like(2, 1, 1, 1))]
    assert parts_table([("a", "1", looking_like(1, 1, 1, 1))], gallery)["all, averaged"]["top-1"]


def test_repeating_each_query_does_not_narrow_an_interval():
    gallery = [(f"p{who}", "2", looking_like(*[who] * 4)) for who in (1, 2)]
    queries = [("p1", "1", looking_like(2, 1, 1, 1)), ("p2", "1", looking_like(2, 2, 2, 2))]
    once, thrice = (parts_table(queries * times, gallery)["all, none"] for times in (1, 3))
    assert once["±"] == thrice["±"] == 98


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
