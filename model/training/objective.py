"""What training minimizes: a classifier on each bin, and a triplet loss on them all."""

import math

import torch
from torch import Tensor, nn

from ..network import HPM
from .recipe import Loss
from .teaching import Teacher
from .thinning import thinned_bins

SEEN = 0.25
"""A bin is hidden unless more than this share of its rows show the person."""
IMPRINTED_LOGIT = 10


class Objective(nn.Module):
    """The network with the classifiers that only training needs."""

    def __init__(self, network: HPM, identities: int, options: Loss) -> None:
        super().__init__()
        self.network, self.options = network, options
        shape = network.architecture.bins, network.architecture.bin_dimensions
        self.classifiers = nn.Parameter(0.001 * torch.randn(*shape, identities))

    def forward(
        self,
        levels: Tensor,
        rows_seen: Tensor,
        labels: Tensor,
        patches: float,
        lessons: Tensor | None = None,
    ) -> Tensor:
        """`lessons` are a teacher's bins for these crops."""
        network, options = self.network, self.options
        vectors = network.bins(levels) if patches == 1 else thinned_bins(network, levels, patches)
        pool = nn.functional.adaptive_avg_pool1d
        seen = torch.cat([pool(rows_seen, scale) for scale in network.architecture.scales], 1)
        seen = (seen > SEEN).float()
        # (crops, identities, bins)
        logits = (vectors.transpose(0, 1) @ self.classifiers).permute(1, 2, 0).float()
        named = nn.functional.cross_entropy(
            logits,
            labels[:, None].expand_as(seen),
            label_smoothing=options.label_smoothing,
            reduction="none",
        )
        # A hidden bin should be zero. Asked only to name nobody, all such bins settle on one
        # vector, and half-hidden strangers then resemble each other.
        energies = vectors.float().square().mean(2)
        silent = energies / energies.mean(0).clamp(min=1e-12)
        if lessons is not None:
            alike = torch.cosine_similarity(vectors.float(), lessons, dim=2)
            named = named + options.imitation * (1 - alike)
        losses = torch.lerp(options.silence * silent, named, seen)
        loss = losses.sum(1).mean() if options.bins == "sum" else losses.mean()
        if options.triplet:
            loss = loss + options.triplet * soft_batch_hard_triplet(vectors.float(), seen, labels)
        return loss

    @torch.no_grad()
    def imprint(self, pixels: Tensor, labels: Tensor, teacher: Teacher | None = None) -> None:
        """Start each classifier at its identity's mean (Qi et al., 2018).

        Random ones would first tear down what a trained network knows, or contradict its teacher.
        """
        self.network.eval()
        device, bins = self.classifiers.device, (teacher or self.network).bins
        vectors = torch.cat([bins(some.to(device).float()) for some in pixels.split(32)])
        self.network.train()
        sums = vectors.new_zeros(self.classifiers.shape[2], *vectors.shape[1:])
        means = nn.functional.normalize(sums.index_add(0, labels.to(device), vectors), dim=2)
        scale = IMPRINTED_LOGIT / vectors.norm(dim=2).mean()
        self.classifiers.copy_(scale * means.permute(1, 2, 0))


def soft_batch_hard_triplet(vectors: Tensor, seen: Tensor, labels: Tensor) -> Tensor:
    """Pull each crop's farthest fellow closer than its nearest stranger (Hermans et al., 2017).

    `vectors` is (crops, bins, bin dimensions). Two crops are compared on the bins that both show.
    """
    by_bin = vectors.transpose(0, 1)
    shared = seen.T[:, :, None] * seen.T[:, None, :]
    squares = (shared * torch.cdist(by_bin, by_bin).square()).sum(0) / shared.sum(0).clamp(min=1)
    distances = squares.clamp(min=1e-12).sqrt()
    same = labels[:, None] == labels[None, :]
    farthest = distances.masked_fill(~same, 0).amax(1)
    nearest = distances.masked_fill(same | (shared.sum(0) == 0), math.inf).amin(1)
    return nn.functional.softplus(farthest - nearest).mean()
