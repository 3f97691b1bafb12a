"""The choices that make one HPM network differ from another."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveInt

Task = Literal["embed", "parse"]
Pooling = Literal["average", "max", "average+max"]
Filter = Literal["bicubic", "bilinear", "nearest"]

FOREIGN = "foreign"
"""The backbone of an embedder that came as an ONNX or OpenVINO graph, and that torch cannot run."""

REGIONS = ("background", "rest", "middle", "lower")
"""What the body parser tells apart. The rest is the head and whatever is carried."""
PARSER_STRIDE = 4


class Architecture(BaseModel):
    """The defaults are the paper's network."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    task: Task = "embed"
    """A body parser has a backbone and an input, and none of the pyramid's options."""
    backbone: str = "resnet50.tv_in1k"
    """A timm model name, or `FOREIGN`."""
    height: PositiveInt = 384
    width: PositiveInt = 128
    filter: Filter = "bicubic"
    """What brings a crop to that size."""
    mean: tuple[float, float, float] = (0.485, 0.456, 0.406)
    deviation: tuple[float, float, float] = (0.229, 0.224, 0.225)
    scales: tuple[PositiveInt, ...] = Field(default=(1, 2, 4, 8), min_length=1)
    """How many horizontal bins each level of the pyramid has."""
    pooling: Pooling = "average+max"
    head: Literal["linear", "norm", "norm-relu"] = "linear"
    """What follows each bin's reduction: nothing, batch norm, or batch norm and ReLU."""
    bin_dimensions: PositiveInt = 256

    @property
    def foreign(self) -> bool:
        return self.backbone == FOREIGN

    @property
    def bins(self) -> int:
        return sum(self.scales)

    @property
    def dimensions(self) -> int:
        if self.task == "parse":
            return len(REGIONS) * (self.height // PARSER_STRIDE) * (self.width // PARSER_STRIDE)
        return self.bins * self.bin_dimensions
