"""Everything that decides what a training run makes, read from a TOML file."""

import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

from ..architecture import Architecture
from ..errors import BadRecipe

RECIPES = Path(__file__).parent / "recipes"

Share = Annotated[float, Field(ge=0, le=1)]
Portion = Annotated[float, Field(gt=0, le=1)]

type Stretches[Value] = Annotated[
    tuple[Value, ...],
    Field(min_length=1),
    BeforeValidator(lambda given: given if isinstance(given, list | tuple) else [given]),
]
"""One value, or one for each equal stretch of the run."""


def at[Value](stretches: tuple[Value, ...], done: float) -> Value:
    return stretches[int(done * len(stretches))]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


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
    """The weight of the loss that shrinks a hidden bin to zero."""
    imitation: NonNegativeFloat = 1
    """The weight of each bin's cosine distance from the teacher's, if there is a teacher."""


class Optimizer(Section):
    kind: Literal["sgd", "adamw"] = "sgd"
    head_rate: PositiveFloat = 0.1
    backbone_rate: PositiveFloat = 0.01
    layer_decay: Share = 1
    """Each layer of the backbone learns at this share of the rate of the one above."""
    frozen: tuple[str, ...] = ()
    """Backbone parameters whose names start with one of these do not learn."""
    weight_decay: NonNegativeFloat = 5e-4
    anchor: Stretches[NonNegativeFloat] = (0,)
    """Weight decay towards the backbone's published weights, which know many more cameras."""
    clip: PositiveFloat | None = None
    """The largest gradient norm."""
    schedule: Literal["step", "cosine", "linear"] = "step"
    """`step` drops the rate tenfold after two thirds of the run. The others fall to zero."""
    warm_up: Annotated[float, Field(ge=0, lt=1)] = 0


class Recipe(Section):
    """The defaults are the paper's recipe."""

    architecture: Architecture = Architecture()
    """A recipe that names none takes that of the model which it starts from, if there is one."""
    pretrained: bool = True
    """Start from the backbone's published weights, which are downloaded once."""
    teacher: str | None = None
    """A model with the same bins, to be imitated: a shipped one's name, or a folder."""
    lessons: Literal["view", "crop"] = "view"
    """What a teacher embeds: each altered view, or each crop as it is and only once."""
    seed: NonNegativeInt = 0
    epochs: PositiveFloat = 60
    minutes: PositiveFloat | None = None
    """If the epochs would take longer than this, the schedule follows the clock instead."""
    batch: Annotated[int, Field(ge=2)] = 64
    crops_per_identity: PositiveInt | None = None
    """Fill each batch with this many crops of each of a few identities, or else at random."""
    drop_path: Share = 0
    patches: Stretches[Portion] = (1,)
    """The share of its map that a backbone computes. A transformer skips patches, and a
    convolutional network sees smaller crops."""
    augmentation: Augmentation = Augmentation()
    hiding: Hiding = Hiding()
    loss: Loss = Loss()
    optimizer: Optimizer = Optimizer()

    @model_validator(mode="after")
    def _has_weights_to_anchor_to(self) -> Self:
        if any(self.optimizer.anchor) and not self.pretrained:
            raise ValueError("`anchor` pulls towards published weights, so it needs `pretrained`")
        return self

    @classmethod
    def load(cls, name: str, **overrides: object) -> Self:
        """Read a shipped recipe by name, or any other by path."""
        try:
            return cls.model_validate(_merged(_read(name, Path()), overrides))
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"]))
            raise BadRecipe(": ".join(filter(None, (name, place, first["msg"])))) from None


def _read(name: str, folder: Path, heirs: tuple[Path, ...] = ()) -> dict[str, Any]:
    """A file's options, laid over those of the recipe that it names as its `base`."""
    shipped = {path.stem: path for path in RECIPES.glob("*.toml")}
    path = shipped.get(name, folder / name).resolve()
    if not path.is_file():
        raise BadRecipe(f"{name!r} is neither a file nor one of: {', '.join(sorted(shipped))}")
    if path in heirs:
        raise BadRecipe(f"{path} is its own base; remove `base` from it")
    try:
        options = tomllib.loads(path.read_text("utf-8-sig"))
    except ValueError as error:
        raise BadRecipe(f"{path} is not TOML: {error}") from None
    if (base := options.pop("base", None)) is None:
        return options
    return _merged(_read(str(base), path.parent, (*heirs, path)), options)


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    sections = {
        name: base[name] | section
        for name, section in changes.items()
        if isinstance(section, dict) and isinstance(base.get(name), dict)
    }
    return base | changes | sections
