"""Crops that show only some of their person."""

import numpy as np
import pytest
import torch

from hpm_reid.model import figures, images, parts
from hpm_reid.model.training.hiding import Hider
from hpm_reid.model.training.recipe import Hiding

CPU = torch.device("cpu")
LABELS = torch.arange(12) % 2


@pytest.fixture
def crops():
    torch.manual_seed(0)
    return torch.tensor(images.read([figures.draw(n) for n in range(12)], 128, 64)).float()


def changed(before, after):
    """(crops, height, width)"""
    return (before - after).abs().amax(3) > 1


def test_nothing_is_hidden_unless_asked(crops):
    hidden, seen = Hider(Hiding(), CPU)(crops, LABELS)
    assert torch.equal(hidden, crops)
    assert seen.all()


def test_a_batch_may_hold_one_identity(crops):
    hidden, _ = Hider(Hiding(scenery=1), CPU)(crops, torch.zeros(12))
    assert changed(crops, hidden).any()


def test_the_share_says_how_many_crops_are_hidden():
    torch.manual_seed(0)
    labels = torch.arange(400) % 2
    flat = 255.0 * labels.view(-1, 1, 1, 1).expand(-1, 16, 10, 3)
    hidden, _ = Hider(Hiding(scenery=0.3), CPU)(flat, labels)
    assert 90 < changed(flat, hidden).any(2).any(1).sum() < 150


def test_scenery_comes_from_a_stranger_and_the_rows_that_it_covers_are_told():
    torch.manual_seed(0)
    flat = 255.0 * LABELS.view(-1, 1, 1, 1).expand(-1, 32, 20, 3)
    hidden, seen = Hider(Hiding(scenery=1), CPU)(flat, LABELS)
    covered = changed(flat, hidden).float()
    assert ((covered.mean((1, 2)) - 0.4).abs() < 0.3).all()
    assert torch.equal(seen.bool(), covered[:, :, 4:16].mean(2) < 0.75)
    assert not seen.all()


def test_a_person_in_front_leaves_the_head_in_view(crops):
    hidden, seen = Hider(Hiding(people=1), CPU)(crops, LABELS)
    covered = changed(crops, hidden)
    assert not covered[:, :44].any()
    assert covered[:, 96:].any(2).any(1).all()
    assert seen[:, :44].all()
    assert not seen[:, -1].all()


def test_parts_are_painted_out_as_a_gallery_paints_them(crops):
    hidden, seen = Hider(Hiding(parts=1), CPU)(crops, LABELS)
    np.testing.assert_allclose(hidden[:, 0, 0], [parts.PAINT] * 12, atol=8)
    chest, shins = seen[:, 48].int().tolist(), seen[:, 100].int().tolist()
    assert set(zip(chest, shins, strict=True)) == {(1, 1), (1, 0), (0, 1)}
