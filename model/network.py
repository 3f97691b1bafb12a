"""Horizontal Pyramid Matching (Fu et al., AAAI 2019), on any timm backbone."""

from typing import Any

import timm
import torch
from torch import Tensor, nn

from .architecture import Architecture
from .errors import BadRecipe


class Network(nn.Module):
    """What an engine runs: uint8 pixels in, one unit vector for each crop out."""

    mean: Tensor
    deviation: Tensor

    def __init__(self, architecture: Architecture) -> None:
        super().__init__()
        self.architecture = architecture
        for name in ("mean", "deviation"):
            levels = 255 * torch.tensor(getattr(architecture, name)).view(3, 1, 1)
            self.register_buffer(name, levels, persistent=False)

    def scale(self, levels: Tensor) -> Tensor:
        """What a backbone takes: (crops, 3, height, width), standardized."""
        return (levels.permute(0, 3, 1, 2) - self.mean) / self.deviation

    def attentions(self) -> list[Any]:
        """The backbone's attention layers, if it is a transformer."""
        return [module for module in self.modules() if hasattr(module, "fused_attn")]


class HPM(Network):
    """Turns uint8 pixels into embeddings. Training stops short, at `bins`."""

    def __init__(
        self, architecture: Architecture, *, pretrained: bool = False, drop_path: float = 0.0
    ) -> None:
        super().__init__(architecture)
        self.backbone = _backbone(architecture, pretrained, drop_path)
        self.heads = nn.ModuleList(
            _head(architecture, self.backbone.num_features) for _ in range(architecture.bins)
        )

    def forward(self, pixels: Tensor) -> Tensor:
        """(crops, height, width, 3) -> (crops, dimensions): crop plus mirror image, normalized."""
        levels = pixels.to(self.mean.dtype)
        views = self.bins(torch.cat([levels, levels.flip(2)]))
        summed = views.float().reshape(2, -1, self.architecture.dimensions).sum(0)
        return nn.functional.normalize(summed)

    def bins(self, levels: Tensor) -> Tensor:
        """(crops, height, width, 3) RGB from 0 to 255 -> (crops, bins, bin dimensions)."""
        return self.reduce(self.features(self.scale(levels)))

    def features(self, scaled: Tensor) -> Tensor:
        """The backbone's map: (crops, channels, rows, columns)."""
        maps: list[Tensor] = self.backbone.forward_intermediates(
            scaled, indices=1, norm=True, intermediates_only=True
        )
        return maps[0]

    def reduce(self, features: Tensor) -> Tensor:
        """The backbone's map -> (crops, bins, bin dimensions)."""
        pooled = pyramid(features, self.architecture)
        return torch.stack([head(pooled[:, i]) for i, head in enumerate(self.heads)], dim=1)


def pyramid(features: Tensor, architecture: Architecture) -> Tensor:
    """Pool a map (crops, channels, rows, columns) into (crops, bins, channels)."""
    rows = int(features.shape[2])
    if any(rows % scale for scale in architecture.scales):
        raise BadRecipe(
            f"the backbone's {rows} rows do not divide into scales {architecture.scales}; "
            "change the height or the scales"
        )
    # Every bin is a run of rows, so the map itself is read once for all the scales.
    cells = features.permute(0, 2, 3, 1)
    averages, maxima = cells.mean(2), cells.amax(2)
    levels = []
    for scale in architecture.scales:
        average = averages.unflatten(1, (scale, rows // scale)).mean(2)
        maximum = maxima.unflatten(1, (scale, rows // scale)).amax(2)
        poolings = {"average": average, "max": maximum, "average+max": average + maximum}
        levels.append(poolings[architecture.pooling])
    return torch.cat(levels, dim=1)


def _backbone(architecture: Architecture, pretrained: bool, drop_path: float) -> Any:
    name = architecture.backbone
    if not timm.is_model(name):
        raise BadRecipe(f"timm has no backbone named {name!r}; see `timm.list_models()`")
    options: dict[str, Any] = {"num_classes": 0, "drop_path_rate": drop_path}
    if getattr(timm.get_pretrained_cfg(name), "fixed_input_size", False):
        options["img_size"] = (architecture.height, architecture.width)
    backbone = timm.create_model(name, pretrained=pretrained, **options)
    if isinstance(backbone, timm.models.ResNet):
        # As in the paper, the last stage keeps its resolution, and is not dilated.
        for module in backbone.get_submodule("layer4").modules():
            if isinstance(module, nn.Conv2d):
                module.stride = (1, 1)
            elif isinstance(module, nn.AvgPool2d):  # The shortcut of a ResNet-D.
                module.kernel_size = module.stride = 1
    return backbone


def _head(architecture: Architecture, channels: int) -> nn.Module:
    # On a pooled bin, the paper's 1 × 1 convolution is a linear map.
    head = nn.Sequential(nn.Linear(channels, architecture.bin_dimensions, bias=False))
    if architecture.head != "linear":
        head.append(nn.BatchNorm1d(architecture.bin_dimensions))
    if architecture.head == "norm-relu":
        head.append(nn.ReLU())
    return head
