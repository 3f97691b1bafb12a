"""Crops that show only some of their person: behind scenery, behind someone, or cut as a stream."""

import torch
from torch import Tensor, nn

from .. import parts
from ..engines.eager import load_network
from ..folder import Model
from ..parsing import BodyParser
from .augmentation import places, sample, uniform
from .recipe import Hiding

# Something in front of a crop, and (crops, height, width, 1) how far it covers each pixel.
Cover = tuple[Tensor, Tensor]


class Hider:
    def __init__(self, options: Hiding, device: torch.device) -> None:
        self._shares = torch.tensor([options.scenery, options.people, options.parts])
        if options.people or options.parts:
            self._parser = load_network(Model.load(parts.PARSER, task="parse")).to(device)

    def __call__(self, levels: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
        """The crops, and (crops, height): whether each row still shows its person."""
        levels, seen = levels.clone(), torch.ones(levels.shape[:2], device=levels.device)
        strangers = labels[:, None] != labels
        # A batch drawn at random may hold one identity.
        others = levels[torch.multinomial((strangers | ~strangers.any()).float(), 1)[:, 0]]
        kinds = torch.bucketize(torch.rand(len(levels)), self._shares.cumsum(0))
        for kind, covering in enumerate((self._scenery, self._person, self._paint)):
            if (rows := kinds == kind).any():
                front, cover = covering(levels[rows], others[rows])
                levels[rows] = torch.lerp(levels[rows], front, cover)
                margin = cover.shape[2] // 5
                seen[rows] = (cover[:, :, margin:-margin].mean((2, 3)) < 0.75).float()
        return levels, seen

    def _scenery(self, levels: Tensor, others: Tensor) -> Cover:
        """A magnified strip of another crop, behind a slanted edge from below, above or aside."""
        grid = places(levels, (levels.shape[1], levels.shape[2]))
        x, y = grid.split(1, dim=3)
        window = uniform(levels, 0.1, 0.5, channels=2)
        corner = (1 - window) * uniform(levels, -3, 3, channels=2).clamp(-1, 1)
        side = uniform(levels, 0, 1)
        along = torch.where(side < 0.55, y, torch.where(side < 0.85, -y, x))
        edge = 1 - 2 * uniform(levels, 0.2, 0.6) + uniform(levels, -0.1, 0.1) * (x + y - along)
        return sample(others, grid * window + corner), (along > edge).float()

    def _person(self, levels: Tensor, others: Tensor) -> Cover:
        """Someone nearer the camera, so lower in the crop: cut out, or with their background."""
        x, y = places(levels, (levels.shape[1], levels.shape[2])).split(1, dim=3)
        top, size = 1 - 2 * uniform(levels, 0.3, 0.65), uniform(levels, 1, 1.4)
        begins = uniform(levels, -1.5, 0).clamp(min=-1)
        columns = ((x + uniform(levels, -0.5, 0.5)) / size).expand_as(levels[..., :1])
        grid = torch.cat([columns, (y - top) / size + begins], dim=3)
        outline = sample(self._masks(others)[..., :1], grid)
        cover = torch.where(uniform(levels, 0, 1) < 0.5, outline, 1) * (y > top)
        return sample(others, grid), cover

    def _paint(self, levels: Tensor, _others: Tensor) -> Cover:
        masks = self._masks(levels)
        stream = torch.randint(masks.shape[3], (len(levels), 1, 1, 1), device=levels.device)
        kept = masks.take_along_dim(stream, dim=3)
        found = (kept > 0.5).float().mean((1, 2), keepdim=True) >= parts.SMALLEST_PART
        return levels.new_tensor(parts.PAINT).expand_as(levels), (1 - kept) * found

    def _masks(self, levels: Tensor) -> Tensor:
        """(crops, height, width, streams): how far each stream keeps each pixel."""
        parser = self._parser
        assert isinstance(parser, BodyParser)
        size = parser.architecture.height, parser.architecture.width
        small = sample(levels, places(levels, size).expand(len(levels), -1, -1, -1))
        regions = parser.logits(small).softmax(1)
        regions = nn.functional.interpolate(regions, levels.shape[1:3], mode="bilinear")
        masks: Tensor = regions.permute(0, 2, 3, 1) @ levels.new_tensor(parts.SELECTION).T
        return masks
