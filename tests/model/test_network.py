import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from hpm_reid.model import int8
from hpm_reid.model.architecture import Architecture
from hpm_reid.model.errors import BadRecipe
from hpm_reid.model.network import HPM, pyramid
from hpm_reid.model.training import Recipe
from hpm_reid.model.training.thinning import thinned_bins

seeds = st.integers(0, 2**16)


@torch.inference_mode()
def test_the_papers_recipe_builds_the_papers_network():
    network = HPM(Recipe.load("paper").architecture).eval()
    maps = []
    network.backbone.layer4.register_forward_hook(lambda _, __, output: maps.append(output.shape))
    assert network(torch.zeros(1, 384, 128, 3, dtype=torch.uint8)).shape == (1, 3840)
    assert maps == [(2, 2048, 24, 8)]


@given(seeds, st.sampled_from(["average", "max", "average+max"]))
def test_each_bin_pools_its_own_rows(seed, pooling):
    features = torch.randn(2, 5, 16, 3, generator=torch.Generator().manual_seed(seed))
    stripes = [stripe for scale in (1, 2, 4, 8) for stripe in features.chunk(scale, dim=2)]
    expected = [
        ("average" in pooling) * stripe.mean((2, 3)) + ("max" in pooling) * stripe.amax((2, 3))
        for stripe in stripes
    ]
    pooled = pyramid(features, Architecture(pooling=pooling))
    torch.testing.assert_close(pooled, torch.stack(expected, dim=1))


def test_scales_that_do_not_fit_the_map_are_refused():
    with pytest.raises(BadRecipe, match="12 rows"):
        pyramid(torch.zeros(1, 1, 12, 4), Architecture())


@torch.inference_mode()
def test_the_embedding_sums_both_views_and_then_normalizes():
    network = HPM(Architecture(backbone="test_resnet", height=128, width=32)).eval()
    pixels = torch.randint(256, (2, 128, 32, 3), dtype=torch.uint8)
    total = (network.bins(pixels.float()) + network.bins(pixels.flip(2).float())).flatten(1)
    torch.testing.assert_close(network(pixels), total / total.norm(dim=1, keepdim=True))


@torch.inference_mode()
def test_thinning_keeps_each_patch_in_its_row():
    network = HPM(Architecture(backbone="test_vit", height=128, width=64)).eval()
    levels = 255 * torch.rand(2, 128, 64, 3)
    whole = network.bins(levels)
    torch.testing.assert_close(thinned_bins(network, levels, 1), whole, atol=1e-4, rtol=1e-4)
    thinned = thinned_bins(network, levels, 0.5)
    assert thinned.shape == whole.shape
    assert not torch.allclose(thinned, whole, atol=1e-2)


@torch.inference_mode()
@pytest.mark.parametrize(("share", "size"), [(1, (384, 64)), (0.25, (192, 32)), (0.001, (16, 16))])
def test_a_convolutional_network_is_thinned_by_shrinking_its_crops(share, size):
    network = HPM(Architecture(backbone="test_resnet", height=384, width=64)).eval()
    levels = 255 * torch.rand(2, 384, 64, 3)
    small = torch.nn.functional.interpolate(levels.permute(0, 3, 1, 2), size, mode="bilinear")
    features = network.features(network.scale(small.permute(0, 2, 3, 1)))
    thinned = thinned_bins(network, levels, share)
    assert thinned.shape == network.bins(levels).shape
    whole = network.heads[0](features.mean((2, 3)) + features.amax((2, 3)))
    torch.testing.assert_close(thinned[:, 0], whole, atol=1e-4, rtol=1e-4)


@given(seeds)
def test_int8_levels_give_back_their_own_matrix_and_no_other(seed):
    random = np.random.default_rng(seed)
    weight, other = random.standard_normal((2, 24, 40), np.float32)
    folded = weight * random.uniform(-2, 2, (24, 1)) * random.uniform(0.5, 2, 40)
    levels = np.rint(127 * folded / np.abs(folded).max(1, keepdims=True)).astype(np.int8)
    np.testing.assert_allclose(
        int8.expand(int8.express("w", weight, levels))["w"], weight, atol=0.1
    )
    assert int8.express("w", other, levels) is None
