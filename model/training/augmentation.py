"""Random changes to a whole batch at once, on whichever device holds it.

A batch is (crops, height, width, channels). Its levels are floats from 0 to 255.
"""

import torch
from torch import Tensor, nn

from .recipe import Augmentation

BLURS = 5


def augment(pixels: Tensor, options: Augmentation) -> Tensor:
    """Another camera's view of each crop."""
    size = pixels.shape[1], pixels.shape[2]
    levels = sample(pixels, framing(pixels, size, options.shift, options.zoom))
    if options.blur:
        levels = blur(levels, options.blur)
    if options.color:
        levels = recolor(levels, options.color)
    if options.erase:
        levels = _erase(levels, options.erase)
    return levels


def uniform(like: Tensor, low: float, high: float, channels: int = 1) -> Tensor:
    """One draw for each crop, shaped to broadcast over its pixels."""
    return torch.empty(len(like), 1, 1, channels, device=like.device).uniform_(low, high)


def places(like: Tensor, size: tuple[int, int]) -> Tensor:
    """(1, height, width, 2): the x and y of each pixel's center, from −1 to 1."""
    ys, xs = ((2 * torch.arange(side, device=like.device) + 1) / side - 1 for side in size)
    return torch.stack(torch.meshgrid(xs, ys, indexing="xy"), dim=2)[None]


def framing(
    like: Tensor, size: tuple[int, int], shift: float, zoom: float, scale: float = 1
) -> Tensor:
    """Where each pixel comes from, once half of the crops are mirrored and all are cut anew."""
    stretch = scale * uniform(like, -zoom, zoom, channels=2).exp()
    stretch[..., :1] *= torch.where(uniform(like, 0, 1) < 0.5, -1, 1)
    move = 2 * uniform(like, -shift, shift, channels=2)
    move[..., 1] *= size[1] / size[0]
    return places(like, size) * stretch + move


def sample(pixels: Tensor, grid: Tensor, mode: str = "bilinear") -> Tensor:
    """Read each crop at the places of a grid, repeating its edge."""
    planes = pixels.float().permute(0, 3, 1, 2)
    sampled = nn.functional.grid_sample(planes, grid, mode, "border", align_corners=False)
    return sampled.permute(0, 2, 3, 1)


def blur(levels: Tensor, share: float, coarsest: float = 4) -> Tensor:
    """Take detail from a share of the crops, as distance does."""
    planes = levels.permute(0, 3, 1, 2).clone()
    # A few degrees of blur, since a GPU spends longer on starting a small job than on doing it.
    degrees = (BLURS * torch.rand(len(levels)) / share).floor()
    for degree in degrees[degrees < BLURS].unique().tolist():
        rows = (degrees == degree).nonzero()[:, 0].to(levels.device)
        shrink = coarsest ** -((degree + 0.5) / BLURS)
        small = nn.functional.interpolate(planes[rows], None, shrink, "bilinear", antialias=True)
        planes[rows] = nn.functional.interpolate(small, planes.shape[2:], mode="bilinear")
    return planes.permute(0, 2, 3, 1)


def recolor(levels: Tensor, strength: float) -> Tensor:
    """Imitate another camera. Hue is left alone, since it tells people apart."""
    exposure = uniform(levels, -1.5 * strength, 1.5 * strength).exp()
    balance = uniform(levels, -strength / 3, strength / 3, channels=3).exp()
    gamma = uniform(levels, -1.5 * strength, 1.5 * strength).exp()
    saturation = uniform(levels, -1.5 * strength, 1.5 * strength).exp()
    light = (levels / 255) ** gamma * (exposure * balance)
    return 255 * torch.lerp(light.mean(3, keepdim=True), light, saturation).clamp(0, 1)


def _erase(levels: Tensor, share: float) -> Tensor:
    """Cover a rectangle with one random color."""
    covered = uniform(levels, 0, 1) < share
    grid = (places(levels, (levels.shape[1], levels.shape[2])) + 1) / 2
    for along, longest in zip(grid.split(1, dim=3), (0.9, 0.45), strict=True):
        length = uniform(levels, 0.15, longest)
        start = (1 - length) * uniform(levels, 0, 1)
        covered = covered & (along >= start) & (along < start + length)
    return torch.where(covered, uniform(levels, 0, 255, channels=3), levels)
