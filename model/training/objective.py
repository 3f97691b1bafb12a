"""What training minimizes: a classifier on each bin, and a triplet loss on them all."""

import math

import torch
from torch import Tensor, nn

from ..network import HPM
from .recipe import Loss
from .thinning import thinned_bins


class Objective(nn.Module):
    """The network with the classifiers that only training needs."""

    def __init__(self, network: HPM, identities: int, options: Loss) -> None:
        super().__init__()
        self.network, self.options = network, options
        shape = (network.architecture.bins, network.architecture.bin_dimensions, identities)
        self.classifiers = nn.Parameter(0.001 * torch.randn(shape))

    def forward(self, levels: Tensor, labels: Tensor, patches: float) -> Tensor:
        network = self.network
        vectors = network.bins(levels) if patches == 1 else thinned_bins(network, levels, patches)
        bins = vectors.shape[1]
        logits = vectors.transpose(0, 1) @ self.classifiers
        loss = nn.functional.cross_entropy(
            logits.flatten(0, 1).float(),
            labels.repeat(bins),
            label_smoothing=self.options.label_smoothing,
        )
        if self.options.bins == "sum":
            loss = bins * loss
        if self.options.triplet:
            joined = vectors.float().flatten(1) / math.sqrt(bins)
            loss = loss + self.options.triplet * soft_batch_hard_triplet(joined, labels)
        return loss


def soft_batch_hard_triplet(features: Tensor, labels: Tensor) -> Tensor:
    """Pull each crop's farthest fellow closer than its nearest stranger (Hermans et al., 2017)."""
    distances = torch.cdist(features, features)
    same = labels[:, None] == labels[None, :]
    farthest = distances.masked_fill(~same, 0).amax(1)
    nearest = distances.masked_fill(same, math.inf).amin(1)
    return nn.functional.softplus(farthest - nearest).mean()
