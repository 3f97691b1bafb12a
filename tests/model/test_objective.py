import math

import pytest
import torch
from torch import nn

from hpm_reid.model import figures, images
from hpm_reid.model.architecture import Architecture
from hpm_reid.model.engines.eager import load_network
from hpm_reid.model.network import HPM
from hpm_reid.model.training.objective import Objective, soft_batch_hard_triplet
from hpm_reid.model.training.optimization import Anchor
from hpm_reid.model.training.recipe import Loss

SMALL = Architecture(backbone="test_resnet", height=32, width=16, scales=(1, 2), bin_dimensions=4)
LABELS = torch.tensor([0, 1, 2])


@pytest.fixture
def levels():
    torch.manual_seed(0)
    return 255 * torch.rand(3, 32, 16, 3)


def with_logits(levels, options):
    """An objective with opinions, and the (crops, identities) logits of each of its bins."""
    objective = Objective(HPM(SMALL), 3, options).eval().requires_grad_(False)
    objective.classifiers.normal_(std=5)
    vectors = objective.network.bins(levels)
    return objective, [vectors[:, n] @ objective.classifiers[n] for n in range(3)]


def test_the_papers_loss_is_the_sum_of_the_bins_cross_entropies(levels):
    objective, logits = with_logits(levels, Loss())
    expected = sum(nn.functional.cross_entropy(each, LABELS) for each in logits)
    torch.testing.assert_close(objective(levels, torch.ones(3, 32), LABELS, 1), expected)


def test_a_hidden_bin_costs_its_energy_beside_the_others(levels):
    objective, (whole, top, bottom) = with_logits(levels, Loss(silence=0.5))
    rows_seen = torch.ones(3, 32)
    rows_seen[0, 16:] = 0
    energies = objective.network.bins(levels)[:, 2].square().sum(1)
    expected = sum(nn.functional.cross_entropy(each, LABELS) for each in (whole, top))
    expected += nn.functional.cross_entropy(bottom[1:], LABELS[1:], reduction="sum") / 3
    expected += 0.5 * energies[0] / energies.sum()
    torch.testing.assert_close(objective(levels, rows_seen, LABELS, 1), expected)


def test_the_triplet_loss_takes_the_hardest_pairs():
    vectors = torch.tensor([0.0, 1, 3, 7]).view(4, 1, 1)
    loss = soft_batch_hard_triplet(vectors, torch.ones(4, 1), torch.tensor([0, 0, 1, 1]))
    gaps = 1 - 3, 1 - 2, 4 - 2, 4 - 6
    assert loss == pytest.approx(sum(math.log1p(math.exp(gap)) for gap in gaps) / 4)


def test_a_hidden_bin_has_no_say_in_the_triplet_loss():
    vectors = torch.randn(4, 2, 3, generator=torch.Generator().manual_seed(0), requires_grad=True)
    # The first and the last crop have no bin in common.
    seen = torch.tensor([[1.0, 0], [1, 1], [1, 1], [0, 1]])
    soft_batch_hard_triplet(vectors, seen, torch.tensor([0, 0, 1, 1])).backward()
    assert vectors.grad.isfinite().all()
    assert torch.equal(vectors.grad.any(2), seen.bool())


def test_imprinted_classifiers_know_their_identities_and_leave_the_network_alone(tiny_model):
    files = [figures.draw(person) for person in range(4)]
    pixels = torch.tensor(images.read_for(tiny_model.architecture, files))
    objective, labels = Objective(load_network(tiny_model), 4, Loss()), torch.tensor([2, 0, 3, 1])
    objective.imprint(pixels, labels)
    assert objective.network.training
    torch.testing.assert_close(
        objective.network.state_dict(), load_network(tiny_model).state_dict()
    )
    vectors = objective.network.eval().bins(pixels.float()).transpose(0, 1)
    assert ((vectors @ objective.classifiers).argmax(2) == labels).all()


@pytest.mark.parametrize(("strengths", "left"), [((0,), 1), ((2,), 0.8), ((2, 5, 0), 0.5)])
def test_the_anchor_pulls_back_the_backbone_alone_as_hard_as_it_learns(strengths, left):
    backbone, head = nn.Linear(2, 2), nn.Linear(2, 2)
    starts = [layer.weight.detach().clone() for layer in (backbone, head)]
    anchor = Anchor(backbone, strengths)
    for layer in (backbone, head):
        layer.weight.data += 1
    anchor.pull(torch.optim.SGD([*backbone.parameters(), *head.parameters()], lr=0.1), done=0.5)
    torch.testing.assert_close(backbone.weight.data, starts[0] + left)
    torch.testing.assert_close(head.weight.data, starts[1] + 1)
