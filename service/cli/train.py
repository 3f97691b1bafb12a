"""`hpm-reid train`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ..errors import BadSettings
from ..settings import DEFAULT_GALLERY, Device
from .model import License, Out, announce

if TYPE_CHECKING:
    from ...model.datasets import LabeledCrop

FROM_SCRATCH, FINE_TUNE = "hpm-dinov2s", "fine-tune"
HELD_OUT = 0.2
PAGE = 1000


def train(
    data: Annotated[
        str,
        Argument(
            help="A Market-style folder, one folder per identity, "
            "or a service's data folder or database URL."
        ),
    ],
    out: Out,
    init: Annotated[
        str | None, Option(help="The model to start from: a shipped one's name, or a folder.")
    ] = None,
    gallery: Annotated[
        str | None, Option(help="Whose stored crops to train on.", show_default=DEFAULT_GALLERY)
    ] = None,
    recipe: Annotated[
        str | None,
        Option(
            help="A shipped recipe's name, or a TOML file.",
            show_default=f"{FROM_SCRATCH}, or {FINE_TUNE} with --init",
        ),
    ] = None,
    hold_out: Annotated[
        float | None,
        Option(
            help="The share of identities kept to measure the model.",
            min=0,
            max=1,
            show_default=f"0, or {HELD_OUT} with --init",
        ),
    ] = None,
    teacher: Annotated[
        str | None, Option(help="A model to imitate: a shipped one's name, or a folder.")
    ] = None,
    epochs: Annotated[float | None, Option(help="In place of the recipe's.")] = None,
    minutes: Annotated[float | None, Option(help="Fit the schedule into this time.")] = None,
    seed: Annotated[int | None, Option(help="In place of the recipe's.")] = None,
    device: Device = "auto",
    license: License = None,
) -> None:
    """Train or fine-tune a model. After an interruption, the same command goes on."""
    if recipe == FINE_TUNE and not init:
        raise BadSettings(f"the recipe {FINE_TUNE} needs a model to start from; add --init")
    from ...model import Model, training
    from .progress import progress

    changes = {"teacher": teacher, "epochs": epochs, "minutes": minutes, "seed": seed}
    plan = training.Recipe.load(
        recipe or (FINE_TUNE if init else FROM_SCRATCH),
        **{name: value for name, value in changes.items() if value is not None},
    )
    if hold_out is None:
        hold_out = HELD_OUT if init else 0
    with progress() as show:
        model = training.train(
            _crops(data, gallery),
            out,
            plan,
            init=Model.load(init) if init else None,
            hold_out=hold_out,
            device=device,
            license=license,
            report=lambda step: show(f"loss {step.loss:.3f}", step.number, step.total),
        )
    announce(model, out)


def train_parser(
    clothing: Annotated[Path, Argument(help="The folder of Clothing Co-Parsing.")],
    streets: Annotated[Path, Argument(help="The folder of Penn-Fudan.")],
    out: Out,
) -> None:
    """Train the body parser that cuts the `parts` streams."""
    from ...model.training import parser
    from .progress import progress

    with progress() as show:
        model = parser.train_parser(
            clothing,
            streets,
            out,
            report=lambda step: show(f"loss {step.loss:.3f}", step.number, step.total),
        )
    announce(model, out)


def _crops(data: str, gallery: str | None) -> Path | list[LabeledCrop]:
    from ...index.engines import SQLITE_FILE

    if "://" in data or Path(data, SQLITE_FILE).is_file():
        return _stored_crops(data, gallery or DEFAULT_GALLERY)
    # The variable may be there for `enroll` and `search`.
    if gallery and gallery != os.environ.get("HPM_GALLERY"):
        raise BadSettings(f"{data} holds no galleries; give the service's data folder or URL")
    return Path(data)


def _stored_crops(location: str, name: str) -> list[LabeledCrop]:
    """The crops that have an identity. They stay in memory, since a file would escape erasure."""
    from contextlib import suppress

    from ...index import Galleries
    from ...index.errors import NotFound
    from ...model.datasets import LabeledCrop
    from ...model.errors import BadDataset

    crops, cursor = [], None
    with Galleries(location, migrate=False) as galleries:
        gallery = galleries[name]
        while True:
            page = gallery.crops(limit=PAGE, cursor=cursor)
            for crop in (crop for crop in page.items if crop.identity_id):
                with suppress(NotFound):  # Stored without its image, or erased meanwhile.
                    image = gallery.image(crop.id)
                    crops.append(LabeledCrop(Path(crop.id), crop.identity_id, crop.camera, image))
            if not (cursor := page.next_cursor):
                break
    if not crops:
        raise BadDataset(
            f"gallery {name!r} has no crop with both an identity and a stored image; "
            "enroll some in a gallery that keeps images"
        )
    return crops
