"""Training the body parser, on people who are rectangles."""

import numpy as np
import pytest
import scipy.io
from PIL import Image

from hpm_reid.model import Model, ModelError
from hpm_reid.model.architecture import Architecture
from hpm_reid.model.errors import BadDataset
from hpm_reid.model.training import bodies, parser
from hpm_reid.model.training.bodies import BACKGROUND, LOWER, MIDDLE, PERSON, REST

GARMENTS = ("null", "skin", "shirt", "jeans", "dress")
COLORS = np.array([(90, 90, 90), (240, 200, 170), (200, 0, 0), (0, 0, 200), (0, 200, 0)], np.uint8)


def dressed(top, bottom):
    """A person of 100 rows, whose top is cut short, at the very edge of a photo."""
    garments = np.zeros((120, 80), np.uint8)
    for name, rows in (("skin", np.s_[5:20]), (top, np.s_[20:45]), (bottom, np.s_[45:105])):
        garments[rows, :24] = GARMENTS.index(name)
    return garments


def down_the_middle(body):
    """The label and the color above a person, and at their head, chest, waist and shins."""
    pixels, labels = body
    shares = np.array([-0.1, 0.07, 0.3, 0.47, 0.8])
    rows = (bodies.HEIGHT * (0.5 + (shares - 0.5) / bodies.MARGIN)).astype(int)
    return labels[rows, bodies.WIDTH // 2].tolist(), pixels[rows, bodies.WIDTH // 2]


@pytest.fixture(scope="module")
def clothing(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clothing")
    for inner in ("photos", "annotations/pixel-level"):
        (folder / inner).mkdir(parents=True)
    scipy.io.savemat(folder / "label_list.mat", {"label_list": np.array([GARMENTS], object)})
    outfits = [("dress", "dress"), ("null", "null"), ("shirt", "jeans"), ("shirt", "jeans")]
    for number, outfit in enumerate(outfits):
        garments = dressed(*outfit) * ("null" not in outfit)
        annotation = folder / f"annotations/pixel-level/{number}.mat"
        scipy.io.savemat(annotation, {"groundtruth": garments})
        Image.fromarray(COLORS[garments]).save(folder / f"photos/{number}.jpg", quality=95)
    return folder


@pytest.fixture(scope="module")
def streets(tmp_path_factory):
    folder, garments = tmp_path_factory.mktemp("streets"), dressed("shirt", "jeans")
    people = np.uint8(garments > 0)
    scenes = {
        "PNGImages/street.png": COLORS[np.hstack([garments, garments])],
        "PedMasks/street_mask.png": np.hstack([people, 2 * people]),
    }
    for name, scene in scenes.items():
        (folder / name).parent.mkdir()
        Image.fromarray(scene).save(folder / name)
    return folder


def test_garments_name_their_regions_and_a_dress_is_divided_at_the_hips(clothing):
    in_a_dress, in_jeans, _ = map(down_the_middle, bodies.clothing_co_parsing(clothing))
    assert in_a_dress[0] == [BACKGROUND, REST, MIDDLE, MIDDLE, LOWER]
    assert in_jeans[0] == [BACKGROUND, REST, MIDDLE, LOWER, LOWER]
    np.testing.assert_allclose(in_jeans[1][1:], COLORS[[1, 2, 3, 3]], atol=20)


def test_each_person_in_a_street_is_a_sample_with_no_parts(streets):
    found = [down_the_middle(body)[0] for body in bodies.penn_fudan(streets)]
    assert found == [[BACKGROUND, *[PERSON] * 4]] * 2


def test_the_two_folders_cannot_be_swapped(clothing, streets, tmp_path):
    with pytest.raises(BadDataset, match="holds no annotations"):
        parser.train_parser(streets, clothing, tmp_path)


def test_a_parser_learns_the_regions_and_is_no_embedder(clothing, streets, tmp_path, monkeypatch):
    small = Architecture(task="parse", backbone="test_resnet", height=64, width=32)
    monkeypatch.setattr(parser, "ARCHITECTURE", small)
    parser.train_parser(clothing, streets, tmp_path, steps=40, pretrained=False)
    metrics = Model.load(tmp_path, task="parse").manifest.metrics
    assert min(metrics["street person IoU"], metrics["clothing lower IoU"]) > 60
    with pytest.raises(ModelError, match="not one that can embed"):
        Model.load(tmp_path)
