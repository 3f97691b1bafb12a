"""The body parser's network: which part of a person each cell of a crop shows."""

import timm
import torch
from torch import Tensor, nn

from .architecture import PARSER_STRIDE, REGIONS, Architecture
from .network import Network

CHANNELS = 32


class BodyParser(Network):
    """A feature pyramid (Lin et al., 2017) on the first three stages of a backbone."""

    def __init__(self, architecture: Architecture, *, pretrained: bool = False) -> None:
        super().__init__(architecture)
        self.backbone = timm.create_model(
            architecture.backbone, pretrained=pretrained, features_only=True, out_indices=(1, 2, 3)
        )
        widths = self.backbone.feature_info.channels()  # type: ignore[operator, union-attr]
        self.laterals = nn.ModuleList(nn.Conv2d(width, CHANNELS, 1) for width in widths)
        # A crop is cut around its person, so a cell's place says much about it.
        cells = (architecture.height // PARSER_STRIDE, architecture.width // PARSER_STRIDE)
        self.places = nn.Parameter(torch.zeros(CHANNELS, *cells))
        self.head = nn.Sequential(
            nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1, bias=False),
            nn.BatchNorm2d(CHANNELS),
            nn.ReLU(),
            nn.Conv2d(CHANNELS, len(REGIONS), 1),
        )

    def forward(self, pixels: Tensor) -> Tensor:
        """(crops, height, width, 3) -> (crops, regions × rows × columns).

        The probabilities are laid out as one unit vector, so that engines can run a parser, and
        check its parity, as they do an embedder.
        """
        probabilities = self.logits(pixels.to(self.mean.dtype)).float().softmax(1)
        return nn.functional.normalize(probabilities.flatten(1))

    def logits(self, levels: Tensor) -> Tensor:
        """(crops, height, width, 3) RGB from 0 to 255 -> (crops, regions, rows, columns)."""
        stages = zip(self.laterals, self.backbone(self.scale(levels)), strict=True)
        *finer, merged = (lateral(stage) for lateral, stage in stages)
        for stage in reversed(finer):
            merged = stage + nn.functional.interpolate(merged, scale_factor=2, mode="bilinear")
        logits: Tensor = self.head(merged + self.places)
        return logits
