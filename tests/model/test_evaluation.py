import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from hpm_reid.index.scoring import similarities
from hpm_reid.model import datasets, evaluation, figures, images
from hpm_reid.model.architecture import Architecture
from hpm_reid.model.datasets import LabeledCrop
from hpm_reid.model.errors import BadDataset


def crops(prefix, labels):
    return [LabeledCrop(Path(f"{prefix}{n}"), *label) for n, label in enumerate(labels)]


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def test_a_ranking_worked_out_step_by_step():
    # The first crop shares the query's camera and is left out: wrong, right, distractor, right.
    gallery = crops("g", [("a", "1"), ("b", "1"), ("a", "2"), (None, "2"), ("a", "3")])
    scores = np.array([[0.9], [0.8], [0.7], [0.6], [0.5]])
    accuracy = evaluation.evaluate(
        crops("q", [("a", "1")]), np.ones((1, 1)), gallery, scores, similarities
    )
    assert accuracy.summary() == {"rank-1": 0, "rank-5": 100, "rank-10": 100, "mAP": 50}


@given(st.integers(0, 2**16), st.sampled_from([50, 2**24]))
def test_evaluating_in_blocks_equals_sorting_each_ranking(seed, block):
    random = np.random.default_rng(seed)
    labels = [(str(random.integers(5)), str(random.integers(3))) for _ in range(50)]
    queries, gallery = crops("q", labels[:10]), crops("g", labels[10:])
    vectors = random.standard_normal((50, 8), np.float32) / 8
    firsts, precisions = [], []
    for label, scores in zip(labels, similarities(vectors[:10], vectors[10:]), strict=False):
        ranked = [labels[10 + row] for row in np.argsort(-scores) if labels[10 + row] != label]
        if hits := [place for place, other in enumerate(ranked, 1) if other[0] == label[0]]:
            firsts.append(hits[0])
            precisions.append(np.mean([n / place for n, place in enumerate(hits, 1)]))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(evaluation, "BLOCK", block)
        accuracy = evaluation.evaluate(queries, vectors[:10], gallery, vectors[10:], similarities)
    assert list(accuracy.first_hits) == firsts
    np.testing.assert_allclose(accuracy.average_precisions, precisions)


def test_a_model_that_embeds_everything_alike_scores_no_hit():
    gallery = crops("g", [("a", "2"), ("b", "2")])
    accuracy = evaluation.evaluate(
        crops("q", [("a", "1")]), np.ones((1, 1)), gallery, np.ones((2, 1)), similarities
    )
    assert accuracy.rank(1) == 0


def test_market_loses_its_junk_and_keeps_its_distractors(tmp_path):
    names = "-1_c1s1_1_00.jpg", "0000_c2s1_1_00.jpg", "0002_c3s1_1_03.jpg.jpg", "Thumbs.db"
    touch(tmp_path, *(f"bounding_box_test/{name}" for name in names))
    touch(tmp_path, "query/0002_c1s1_1_00.jpg", "bounding_box_train/0007_c1s1_1_00.jpg")
    queries, gallery = datasets.evaluation_split(tmp_path)
    labels = [(crop.identity, crop.camera) for crop in queries + gallery]
    assert labels == [("0002", "1"), (None, "2"), ("0002", "3")]
    assert [crop.identity for crop in datasets.training_split(tmp_path)] == ["0007"]


def test_a_folder_names_its_identity(tmp_path):
    touch(tmp_path, "007/a.JPG", "7/day/b.png", "7/._b.png", "__MACOSX/7/b.png", "7/notes.txt")
    assert [crop.identity for crop in datasets.training_split(tmp_path)] == ["007", "7"]


def test_market_loses_its_junk_when_it_is_sorted_into_folders(tmp_path):
    touch(tmp_path, "-1/-1_c1s1_1_00.jpg", "0002/0002_c3s1_1_03.jpg")
    assert [(crop.identity, crop.camera) for crop in datasets.scan(tmp_path)] == [("0002", "3")]


def test_a_linked_folder_is_read_once(tmp_path):
    touch(tmp_path, "data/ana.jpg/1.jpg", "elsewhere/1.jpg")
    (tmp_path / "data" / "bo").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "elsewhere" / "back").symlink_to(tmp_path / "data")
    assert [crop.identity for crop in datasets.scan(tmp_path / "data")] == ["ana.jpg", "bo"]


def test_test_identities_are_never_taken_for_training(tmp_path):
    touch(tmp_path, "query/0002_c1s1_1_00.jpg", "gallery/0002_c2s1_1_00.jpg")
    with pytest.raises(BadDataset):
        datasets.training_split(tmp_path)


def test_the_folder_above_a_data_set_is_not_taken_for_identities(tmp_path):
    touch(tmp_path, "market/query/0002_c1s1_1_00.jpg")
    with pytest.raises(BadDataset, match="give that folder"):
        datasets.evaluation_split(tmp_path)


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (["train/ana/1.jpg", "test/bo/1.jpg"], "test and train are parts of a data set"),
        (["query/ana/1.jpg", "test/ana/1.jpg"], "no gallery or bounding_box_test"),
        (["query/-1_c1.jpg", "gallery/0002_c1.jpg"], "only junk"),
    ],
)
def test_a_folder_that_is_no_test_set_is_refused_with_the_reason(tmp_path, names, reason):
    touch(tmp_path, *names)
    with pytest.raises(BadDataset, match=reason):
        datasets.evaluation_split(tmp_path)


def test_a_lone_identity_earns_no_perfect_score():
    own, vectors = crops("c", [("a", None)] * 2), np.ones((2, 1))
    with pytest.raises(BadDataset, match="one identity"):
        evaluation.evaluate(own, vectors, own, vectors, similarities)


def test_failures_come_worst_first_with_the_crops_that_beat_them():
    gallery = crops("g", [("a", "1"), ("b", "2"), (None, "2"), ("a", "2"), ("c", "2")])
    queries = crops("q", [("b", "1"), ("c", "1"), ("a", "1")])
    rankings = np.array([[0, 5, 9, 0, 0], [0, 0, 0, 0, 9], [9, 7, 8, 6, 0]], np.float32)
    assert evaluation.measure(queries, gallery, rankings).failures == [
        evaluation.Failure(queries[2], [gallery[2], gallery[1]], gallery[3], place=3),
        evaluation.Failure(queries[0], [gallery[2]], gallery[1], place=2),
    ]


def test_a_scale_alone_is_its_own_bins_at_unit_length():
    pyramid = Architecture(scales=(1, 2), bin_dimensions=2)
    scales = dict(evaluation.scales_of(np.array([[3, 4, 1, 1, 1, -1]], np.float16), pyramid))
    np.testing.assert_allclose(scales[1], [[0.6, 0.8]], atol=1e-3)
    np.testing.assert_allclose(scales[2], [[0.5, 0.5, 0.5, -0.5]], atol=1e-3)


def test_the_command_reports_each_way_of_ranking_and_draws_them(
    command, tiny_model_folder, figure_folder, tmp_path
):
    data, curve, sheet = tmp_path / "data", tmp_path / "curve.png", tmp_path / "sheet.png"
    shutil.copytree(figure_folder, data / "gallery")
    # The second query is filed under the wrong name, so it has to fail.
    for person, name in ((0, "figure-0"), (1, "figure-4")):
        (data / "query" / name).mkdir(parents=True)
        (data / "query" / name / "query.jpg").write_bytes(figures.draw(person, 0))
    measuring = "evaluate", data, "--model", tiny_model_folder, "--rerank"
    report = json.loads(command(*measuring, "--json", "--curve", curve, "--failures", sheet))

    assert (report["queries"], report["gallery"], report["rank-1"]) == (2, 48, 50)
    assert [report[way]["rank-1"] for way in ("scale 1", "scale 2", "re-ranked")] == [50] * 3
    assert "scale 2     rank-1  50.00" in command(*measuring)
    assert (0, 158, 115) in {color for _, color in Image.open(curve).getcolors(2**16)}
    query = np.asarray(Image.open(sheet))[6:134, 6:70]
    np.testing.assert_array_equal(query, images.read([figures.draw(1, 0)], 128, 64)[0])
    assert sheet.stat().st_mode & 0o077 == 0


def test_a_sheet_of_failures_closes_the_file_that_it_replaces(
    command, tiny_model_folder, figure_folder, tmp_path
):
    (sheet := tmp_path / "sheet.png").touch()
    sheet.chmod(0o644)
    command("evaluate", figure_folder, "--model", tiny_model_folder, "--failures", sheet)
    assert sheet.stat().st_mode & 0o077 == 0
