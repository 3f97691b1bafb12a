"""`hpm-reid train`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..settings import Device


def train(
    data: Annotated[Path, Argument(help="A Market-style folder, or one folder per identity.")],
    out: Annotated[Path, Argument(help="The model folder to write, which names the model.")],
    recipe: Annotated[str, Option(help="hpm-dinov2s, paper, or a TOML file.")] = "hpm-dinov2s",
    epochs: Annotated[float | None, Option(help="In place of the recipe's.")] = None,
    seed: Annotated[int | None, Option(help="In place of the recipe's.")] = None,
    device: Device = "auto",
    license: Annotated[str | None, Option(help="The terms to state in the model.")] = None,
) -> None:
    """Train a model. After an interruption, the same command goes on where it stopped."""
    from ...model import training
    from .progress import progress

    changes = {"epochs": epochs, "seed": seed}
    plan = training.Recipe.load(recipe, **{k: v for k, v in changes.items() if v is not None})
    with progress() as show:
        model = training.train(
            data,
            out,
            plan,
            device=device,
            license=license or training.INHERITED_TERMS,
            report=lambda step: show(f"loss {step.loss:.3f}", step.number, step.total),
        )
    print(f"wrote {model.id} to {out}")


def train_parser(
    clothing: Annotated[Path, Argument(help="The folder of Clothing Co-Parsing.")],
    streets: Annotated[Path, Argument(help="The folder of Penn-Fudan.")],
    out: Annotated[Path, Argument(help="The model folder to write.")],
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
    print(f"wrote {model.id} to {out}")
