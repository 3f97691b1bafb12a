"""Random changes to a whole batch at once, on whichever device holds it."""

import torch
from torch import Tensor

from .recipe import Augmentation


def augment(pixels: Tensor, options: Augmentation) -> Tensor:
    """(crops, height, width, 3) uint8 -> the same shape in floats from 0 to 255."""
    levels = _move(pixels, options.shift).float()
    if options.color:
        levels = _recolor(levels, options.color)
    if options.erase:
        levels = _erase(levels, options.erase)
    return levels


def _uniform(like: Tensor, low: float, high: float, channels: int = 1) -> Tensor:
    """One draw for each crop, shaped to broadcast over its pixels."""
    return torch.empty(len(like), 1, 1, channels, device=like.device).uniform_(low, high)


def _grid(like: Tensor) -> tuple[Tensor, Tensor]:
    rows, columns = (torch.arange(size, device=like.device) for size in like.shape[1:3])
    return rows.view(1, -1, 1, 1), columns.view(1, 1, -1, 1)


def _move(pixels: Tensor, shift: float) -> Tensor:
    """Mirror half of the crops, and shift them all, repeating the edge."""
    count, height, width, _ = pixels.shape
    rows, columns = _grid(pixels)
    columns = torch.where(_uniform(pixels, 0, 1) < 0.5, columns, width - 1 - columns)
    reach = shift * width
    rows = (rows + _uniform(pixels, -reach, reach).round().long()).clamp(0, height - 1)
    columns = (columns + _uniform(pixels, -reach, reach).round().long()).clamp(0, width - 1)
    crops = torch.arange(count, device=pixels.device).view(-1, 1, 1)
    return pixels[crops, rows[..., 0], columns[..., 0]]


def _recolor(levels: Tensor, strength: float) -> Tensor:
    """Imitate another camera. Hue is left alone, since it tells people apart."""
    exposure = _uniform(levels, -1.5 * strength, 1.5 * strength).exp()
    balance = _uniform(levels, -strength / 3, strength / 3, channels=3).exp()
    gamma = _uniform(levels, -1.5 * strength, 1.5 * strength).exp()
    saturation = _uniform(levels, -1.5 * strength, 1.5 * strength).exp()
    light = (levels / 255) ** gamma * (exposure * balance)
    return 255 * torch.lerp(light.mean(3, keepdim=True), light, saturation).clamp(0, 1)


def _erase(levels: Tensor, share: float) -> Tensor:
    """Cover a rectangle with one random color."""
    covered = _uniform(levels, 0, 1) < share
    for places, size, longest in zip(_grid(levels), levels.shape[1:3], (0.45, 0.9), strict=True):
        length = size * _uniform(levels, 0.15, longest)
        start = (size - length) * _uniform(levels, 0, 1)
        covered = covered & (places >= start) & (places < start + length)
    return torch.where(covered, _uniform(levels, 0, 255, channels=3), levels)
