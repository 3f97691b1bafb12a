"""Cheaper steps for a transformer, which need not see every patch to learn from a crop."""

import torch
from timm.models import VisionTransformer
from torch import Tensor

from ..errors import BadRecipe
from ..network import HPM, Network


def can_thin(network: Network) -> bool:
    return isinstance(network.backbone, VisionTransformer)


def thinned_bins(network: HPM, levels: Tensor, share: float) -> Tensor:
    """`HPM.bins` from a random share of the patches. Every row keeps as many, so no bin is lost."""
    backbone = network.backbone
    if not can_thin(network):
        raise BadRecipe("only a plain vision transformer can skip patches; remove `patches`")
    rows, columns = backbone.patch_embed.grid_size
    prefix = backbone.num_prefix_tokens
    # The sides of a crop are mostly scenery, so they are the likeliest to go.
    places = (torch.arange(columns, device=levels.device) + 0.5) / columns
    odds = (torch.pi * places).sin().expand(len(levels) * rows, columns)
    chosen = torch.multinomial(odds, max(1, round(share * columns))).view(len(levels), rows, -1, 1)

    def thin(_module: object, _inputs: object, tokens: Tensor) -> Tensor:
        kept = tokens[:, prefix:].unflatten(1, (rows, columns)).take_along_dim(chosen, dim=2)
        return torch.cat([tokens[:, :prefix], kept.flatten(1, 2)], dim=1)

    with backbone.patch_drop.register_forward_hook(thin):
        tokens = backbone.forward_features(network.scale(levels))
    return network.reduce(tokens[:, prefix:].unflatten(1, (rows, -1)).permute(0, 3, 1, 2))
