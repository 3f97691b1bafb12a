import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from benchmarks.processes import HPM_REID, running
from hpm_reid.index import Galleries
from hpm_reid.model import Model
from hpm_reid.model.figures import draw
from hpm_reid.service.cli import app
from tests.model.test_foreign import STATED, write_onnx
from tests.service.calls import DEFAULT, crop, enroll, frame, ok, refused


def explain(http, *crops, path="explain"):
    return ok(http.post(path, json={"crops": crops}))


def mapped(explanation):
    """Which of the two crops have maps."""
    [found] = {tuple(m is not None for m in scale["maps"]) for scale in explanation["scales"]}
    return found


def test_cells_add_up_to_bins_and_bins_to_the_similarity_that_search_gives(server, gallery):
    [stored] = enroll(gallery, [1])
    picture, boxes = frame(2, 1)
    query = crop(picture, box=boxes[1])
    found = explain(gallery, query, {"crop_id": stored["id"]})
    [result] = ok(gallery.post("search", json={"crops": [query]}))["results"]
    assert found["similarity"] == pytest.approx(result["matches"][0]["crop_similarity"], abs=1e-3)
    assert found["adapted_similarity"] is None
    assert [scale["bins"] for scale in found["scales"]] == [1, 2, 4, 8]
    shares = [share for scale in found["scales"] for share in scale["shares"]]
    assert sum(shares) == pytest.approx(found["similarity"], abs=1e-5)
    for scale in found["scales"]:
        cells = np.reshape(scale["maps"], (2, scale["bins"], -1))
        np.testing.assert_allclose(cells.sum(2), [scale["shares"]] * 2, atol=0.003)
    if (libraries := Path(f"/proc/{server.process.pid}/maps")).exists():
        assert "libtorch" not in libraries.read_text()


def test_bins_go_from_the_head_down(gallery):
    hidden, file = Image.open(io.BytesIO(draw(1))), io.BytesIO()
    hidden.paste("green", (0, 80, 64, 128))
    hidden.save(file, "PNG")
    parts = [("image", draw(1)), ("image", file.getvalue())]
    stripes = ok(gallery.post("explain", files=parts))["scales"][-1]["similarities"]
    assert min(stripes[:3]) > max(stripes[-3:])


def test_a_crop_with_no_image_has_no_map(gallery, model):
    vector = {"embedding": [1.0] * model.dimensions}
    [stored] = ok(gallery.post("crops", json={"crops": [vector]}))["crops"]
    assert mapped(explain(gallery, {"crop_id": stored["id"]}, crop(draw(1)))) == (False, True)
    same = explain(gallery, vector, {"crop_id": stored["id"]})
    assert mapped(same) == (False, False)
    assert same["scales"][-1]["similarities"] == pytest.approx([1] * 8)


def test_an_adapted_gallery_adds_the_similarity_that_it_searches_by(gallery, model):
    vectors = 1 + np.random.default_rng(0).standard_normal((40, model.dimensions)).round(2)
    crops = [{"embedding": each, "identity": n} for n, each in enumerate(vectors.tolist())]
    first, second, *_ = ok(gallery.post("crops", json={"crops": crops}))["crops"]
    ok(gallery.post("adapt"))
    found = explain(gallery, {"crop_id": first["id"]}, {"crop_id": second["id"]})
    [result] = ok(gallery.post("search", json={"crop_id": first["id"], "top_k": 40}))["results"]
    [match] = [match for match in result["matches"] if match["crop"]["id"] == second["id"]]
    assert found["adapted_similarity"] == pytest.approx(match["crop_similarity"], abs=1e-3)
    assert found["similarity"] == pytest.approx(0.5, abs=0.05)


def test_it_takes_two_sound_crops(gallery):
    def asked(*crops):
        return gallery.post("explain", json={"crops": crops})

    assert "not 1" in refused(asked(crop(draw(1))), 422, "invalid_request")
    assert "crop 1" in refused(asked(crop(draw(1)), crop(b"text")), 415, "unsupported_image")
    assert "crop 0" in refused(asked({"crop_id": "gone"}, crop(draw(1))), 404, "not_found")


def test_each_gallery_is_explained_by_its_own_model(tmp_path, tiny_model_folder):
    graph, foreign = write_onnx(tmp_path / "embedder.onnx"), tmp_path / "foreign"
    app(["model", "import", str(graph), str(foreign), *STATED], standalone_mode=False)
    database = f"sqlite:///{tmp_path}/records"
    with Galleries(database) as galleries:
        galleries.create("tiny", Model.load(tiny_model_folder))
    with running([HPM_REID, "serve", "--model", foreign, "--database-url", database]) as server:
        imported, tiny = (
            explain(server.http, crop(draw(1)), crop(draw(2)), path=f"{gallery}/explain")
            for gallery in (DEFAULT, "/v1/galleries/tiny")
        )
    assert (mapped(imported), mapped(tiny)) == ((False, False), (True, True))
    assert imported["scales"][0]["similarities"] == pytest.approx([imported["similarity"]], 1e-5)
    assert [scale["bins"] for scale in tiny["scales"]] == [1, 2]
