"""Everything that decides what a training run makes, read from a TOML file."""

import tomllib
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
)

from ..architecture import Architecture
from ..errors import BadRecipe

RECIPES = Path(__file__).parent / "recipes"

Share = Annotated[float, Field(ge=0, le=1)]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Augmentation(Section):
    """Crops are always mirrored at random; the rest is off unless asked for."""

    shift: Share = 0
    """The largest move, as a share of the width, in either direction."""
    zoom: Share = 0
    """The largest change in the logarithm of the width, and of the height."""
    blur: Share = 0
    """The share of crops that lose detail."""
    color: Share = 0
    """The strength of changes in exposure, white balance, gamma and saturation."""
    erase: Share = 0
    """The share of crops that lose a rectangle."""


class Hiding(Section):
    """The share of crops that are partly hidden in each way."""

    scenery: Share = 0
    people: Share = 0
    parts: Share = 0
    """Cut by the body parser, as one of the `parts` streams."""


class Loss(Section):
    bins: Literal["sum", "mean"] = "sum"
    """How the bins' cross-entropies are combined."""
    label_smoothing: Share = 0
    triplet: NonNegativeFloat = 0
    """The weight of the soft batch-hard triplet loss."""
    silence: NonNegativeFloat = 1
    """The weight of the loss that has a hidden bin name nobody."""


class Optimizer(Section):
    kind: Literal["sgd", "adamw"] = "sgd"
    head_rate: PositiveFloat = 0.1
    backbone_rate: PositiveFloat = 0.01
    layer_decay: Share = 1
    """Each layer of the backbone learns at this share of the rate of the one above."""
    frozen: tuple[str, ...] = ()
    """Backbone parameters whose names start with one of these do not learn."""
    weight_decay: NonNegativeFloat = 5e-4
    anchor: NonNegativeFloat = 0
    """Weight decay towards the backbone's published weights, which know many more cameras."""
    clip: PositiveFloat | None = None
    """The largest gradient norm."""
    schedule: Literal["step", "cosine"] = "step"
    """`step` drops the rate tenfold after two thirds of the run."""
    warm_up: Annotated[float, Field(ge=0, lt=1)] = 0


class Recipe(Section):
    """The defaults are the paper's recipe."""

    architecture: Architecture = Architecture()
    pretrained: bool = True
    """Start from the backbone's published weights, which are downloaded once."""
    seed: NonNegativeInt = 0
    epochs: PositiveFloat = 60
    batch: Annotated[int, Field(ge=2)] = 64
    crops_per_identity: PositiveInt | None = None
    """Fill each batch with this many crops of each of a few identities, or else at random."""
    drop_path: Share = 0
    patches: tuple[Annotated[float, Field(gt=0, le=1)], ...] = Field(default=(1,), min_length=1)
    """The share of its patches that a transformer sees, in each equal stretch of the run."""
    augmentation: Augmentation = Augmentation()
    hiding: Hiding = Hiding()
    loss: Loss = Loss()
    optimizer: Optimizer = Optimizer()

    @classmethod
    def load(cls, name: str, **overrides: object) -> Self:
        """Read a shipped recipe by name, or any other by path."""
        shipped = {path.stem: path for path in RECIPES.glob("*.toml")}
        path = shipped.get(name, Path(name))
        if not path.is_file():
            raise BadRecipe(f"{name!r} is neither a file nor one of: {', '.join(sorted(shipped))}")
        try:
            return cls.model_validate(tomllib.loads(path.read_text("utf-8-sig")) | overrides)
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"]))
            raise BadRecipe(f"{path}: {place}: {first['msg']}") from None
        except ValueError as error:
            raise BadRecipe(f"{path} is not TOML: {error}") from None
