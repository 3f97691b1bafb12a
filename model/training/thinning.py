"""Cheaper steps, since a network need not see all of a crop's detail to learn from it."""

import math

import torch
from timm.models import VisionTransformer
from torch import Tensor, nn

from ..errors import BadRecipe
from ..network import HPM, Network

STRIDE = 16
"""A shrunken crop's sides are multiples of this, so that the map's cells lie evenly on it."""


def skips_patches(network: Network) -> bool:
    return isinstance(network.backbone, VisionTransformer)


def thinned_bins(network: HPM, levels: Tensor, share: float) -> Tensor:
    """`HPM.bins`, from about this share of the backbone's map."""
    thinned = _from_some_patches if skips_patches(network) else _from_smaller_crops
    return network.reduce(thinned(network, network.scale(levels), share))


def _from_smaller_crops(network: HPM, scaled: Tensor, share: float) -> Tensor:
    if network.backbone.pretrained_cfg.get("fixed_input_size"):
        raise BadRecipe("this backbone can neither skip patches nor shrink; remove `patches`")
    size = [STRIDE * max(1, round(side * share**0.5 / STRIDE)) for side in scaled.shape[2:]]
    features = network.features(nn.functional.interpolate(scaled, size, mode="bilinear"))
    # Rows are repeated until they divide into the bins, which changes no average and no maximum.
    rows = int(features.shape[2])
    return features.repeat_interleave(math.lcm(rows, *network.architecture.scales) // rows, dim=2)


def _from_some_patches(network: HPM, scaled: Tensor, share: float) -> Tensor:
    """Every row keeps as many, so no bin is lost."""
    backbone = network.backbone
    rows, columns = backbone.patch_embed.grid_size
    prefix = backbone.num_prefix_tokens
    # The sides of a crop are mostly scenery, so they are the likeliest to go.
    places = (torch.arange(columns, device=scaled.device) + 0.5) / columns
    odds = (torch.pi * places).sin().expand(len(scaled) * rows, columns)
    chosen = torch.multinomial(odds, max(1, round(share * columns))).view(len(scaled), rows, -1, 1)

    def thin(_module: object, _inputs: object, tokens: Tensor) -> Tensor:
        kept = tokens[:, prefix:].unflatten(1, (rows, columns)).take_along_dim(chosen, dim=2)
        return torch.cat([tokens[:, :prefix], kept.flatten(1, 2)], dim=1)

    with backbone.patch_drop.register_forward_hook(thin):
        tokens: Tensor = backbone.forward_features(scaled)
    return torch.unflatten(tokens[:, prefix:], 1, (rows, -1)).permute(0, 3, 1, 2)
