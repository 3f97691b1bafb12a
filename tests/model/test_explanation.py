"""Heat maps, against torch's own gradients."""

import numpy as np
import pytest
import torch

from hpm_reid.model import figures, images
from hpm_reid.model.architecture import Architecture
from hpm_reid.model.engines.eager import load_network
from hpm_reid.model.engines.maps import MapEngine
from hpm_reid.model.explanation import by_bin
from hpm_reid.model.network import HPM
from hpm_reid.model.training.packaging import package


def untrained(pooling, head):
    """A small convolutional model, whose heads' batch norms all do something."""
    torch.manual_seed(0)
    size = {"height": 64, "width": 48, "scales": (1, 2, 4), "bin_dimensions": 8}
    network = HPM(Architecture(backbone="test_resnet", pooling=pooling, head=head, **size)).eval()
    for tensor in network.heads.state_dict().values():
        if tensor.ndim == 1:
            tensor.uniform_(0.01, 0.1)
    return package(network, None, name="untrained", license="", training={}, metrics={})


def torchs_map(network, pixels):
    levels = torch.tensor(pixels[None]).float()
    [features] = network.backbone.forward_intermediates(
        network.scale(torch.cat([levels, levels.flip(2)])),
        indices=1,
        norm=True,
        intermediates_only=True,
    )
    return features


def torchs_heat(network, features, other):
    summed = network.reduce(features.requires_grad_()).sum(0)
    shares = iter((summed * other.view_as(summed)).sum(1) / summed.norm().detach())
    for scale in network.architecture.scales:
        bins = []
        for place, cells in enumerate(features.detach().chunk(scale, 2)):
            [gradient] = torch.autograd.grad(share := next(shares), features, retain_graph=True)
            views = gradient.chunk(scale, 2)[place] * (cells - cells.mean((2, 3), keepdim=True))
            own = views[0].sum(0) + views[1].sum(0).flip(1)
            bins.append(own + (share.detach() - own.sum()) / own.numel())
        yield torch.cat(bins).numpy()


@pytest.mark.parametrize("kind", [None, ("max", "norm-relu"), ("average", "linear")], ids=str)
def test_a_cell_gets_what_torch_says_it_adds(model, kind):
    model = untrained(*kind) if kind else model
    pixels = images.read_for(model.architecture, [figures.draw(1), figures.draw(2)])
    network, engine = load_network(model), MapEngine(model, 1)
    own, other = network(torch.tensor(pixels))
    features = torchs_map(network, pixels[0])
    views = features.permute(0, 2, 3, 1).numpy()
    assert np.linalg.norm(engine.embed(pixels[:1])[0] - views) < 0.03 * np.linalg.norm(views)
    # From torch's own map, since the least rounding can hand a maximum to another cell.
    heat = engine.pyramid.heat(views, other.numpy())
    expected = np.stack([*torchs_heat(network, features, other)])
    np.testing.assert_allclose(heat, expected, atol=0.01 * expected.std(2).mean())
    assert heat.sum() == pytest.approx(float(own @ other), abs=1e-4)


def test_a_bin_has_its_own_cosine_and_a_share_of_the_whole():
    these, those = np.array([0.6, 0, 0.8, 0, 0, 0]), np.array([0.6, 0, 0, 0.48, 0.64, 0])
    cosines, shares = by_bin(these, those, 3)
    assert cosines == pytest.approx([1, 0, 0])
    assert shares == pytest.approx([0.36, 0, 0])
