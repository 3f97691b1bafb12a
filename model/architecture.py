"""The choices that make one HPM network differ from another."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveInt


class Architecture(BaseModel):
    """The defaults are the paper's network."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    backbone: str = "resnet50.tv_in1k"
    """A timm model name."""
    height: PositiveInt = 384
    width: PositiveInt = 128
    mean: tuple[float, float, float] = (0.485, 0.456, 0.406)
    deviation: tuple[float, float, float] = (0.229, 0.224, 0.225)
    scales: tuple[PositiveInt, ...] = Field(default=(1, 2, 4, 8), min_length=1)
    """How many horizontal bins each level of the pyramid has."""
    pooling: Literal["average", "max", "average+max"] = "average+max"
    head: Literal["linear", "norm", "norm-relu"] = "linear"
    """What follows each bin's reduction: nothing, batch norm, or batch norm and ReLU."""
    bin_dimensions: PositiveInt = 256

    @property
    def bins(self) -> int:
        return sum(self.scales)

    @property
    def dimensions(self) -> int:
        return self.bins * self.bin_dimensions
