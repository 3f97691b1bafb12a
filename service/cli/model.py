"""`hpm-reid model`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option, Typer

from ..errors import BadSettings
from ..settings import ModelName

if TYPE_CHECKING:
    from ...model import Model

GRAPH_SUFFIXES = (".onnx", ".xml")

License = Annotated[str | None, Option(help="The terms to state in the model.")]
Out = Annotated[Path, Argument(help="The model folder to write, which names the model.")]

commands = Typer(no_args_is_help=True, help="Bring a model from other tools, or take one to them.")


def _of_graph(meaning: str, *flags: str, default: str | bool = False) -> object:
    return Option(*flags, help=meaning, show_default=default, rich_help_panel="ONNX and OpenVINO")


@commands.command("import")
def import_model(
    file: Annotated[
        Path, Argument(help="A checkpoint of the authors' code, an .onnx or an OpenVINO .xml.")
    ],
    out: Out,
    size: Annotated[
        str | None, Option(help="Height and width, as 256x128. A checkpoint's is 384x128.")
    ] = None,
    crops: Annotated[
        Path | None, Option(help="A folder of crops to fit int8 on. Without it, float.")
    ] = None,
    license: License = None,
    pooling: Annotated[
        Literal["average", "max", "average+max"] | None,
        Option(help="What it was trained with.", rich_help_panel="Checkpoints"),
    ] = None,
    channels: Annotated[Literal["rgb", "bgr"] | None, _of_graph("Their order.")] = None,
    scaling: Annotated[
        str | None, _of_graph("0-255, 0-1, imagenet, or MEAN/DEVIATION as in 127.5/127.5.")
    ] = None,
    layout: Annotated[
        Literal["nchw", "nhwc"] | None, _of_graph("The input's axes.", default="nchw")
    ] = None,
    filter: Annotated[
        Literal["bilinear", "bicubic", "nearest"] | None,
        _of_graph("What its training resized with.", default="bilinear"),
    ] = None,
    mirror: Annotated[bool, _of_graph("Add the mirror image's embedding.", "--mirror")] = False,
    output: Annotated[str | None, _of_graph("Which is the embedding, if it has several.")] = None,
) -> None:
    """Make a model folder from a checkpoint of HPM's authors, or from any embedder's graph."""
    if file.suffix.lower() in GRAPH_SUFFIXES:
        _refuse("a checkpoint", pooling=pooling)
        if not (size and channels and scaling):
            raise BadSettings("state what the graph takes, with --size, --channels and --scaling")
        from ...model.exchange.foreign import import_graph
        from ...model.exchange.inputs import Input, parse_scaling, parse_size

        stated = (*parse_size(size), channels, *parse_scaling(scaling))
        takes = Input(*stated, layout or "nchw", filter or "bilinear")
        model = import_graph(
            file, out, takes, output=output, mirror=mirror, crops=crops, license=license
        )
    else:
        _refuse("an .onnx or .xml graph", channels=channels, scaling=scaling, layout=layout)
        _refuse("an .onnx or .xml graph", filter=filter, mirror=mirror, output=output)
        if not pooling:
            raise BadSettings(
                "a checkpoint does not record its pooling, so state it with --pooling; "
                "the authors' code uses max unless told otherwise"
            )
        from ...model.exchange.authors import PAPER_SIZE, import_checkpoint
        from ...model.exchange.inputs import parse_size

        sides = parse_size(size) if size else PAPER_SIZE
        model = import_checkpoint(file, out, pooling, size=sides, crops=crops, license=license)
    announce(model, out)


@commands.command("export", context_settings={"auto_envvar_prefix": "HPM"})
def export_model(
    file: Annotated[Path, Argument(help="The ONNX file to write.")],
    model: ModelName = None,
    layout: Annotated[
        Literal["nhwc", "nchw"], Option(help="nhwc takes uint8, and nchw float32.")
    ] = "nhwc",
) -> None:
    """Write a model as ONNX, with its scaling and mirror sum inside and a free batch size."""
    from ...model.exchange.export import export
    from ...model.folder import DEFAULT_MODEL, Model

    loaded = Model.load(model or DEFAULT_MODEL)
    export(loaded, file, layout)
    size = loaded.architecture
    print(f"wrote {loaded.id} to {file}; it takes RGB crops of {size.height} × {size.width}")


def announce(model: Model, out: Path) -> None:
    """Say what was written, and what was measured on the way."""
    for name, figure in model.manifest.metrics.items():
        print(f"{name}: {figure:g}")
    parity = model.manifest.int8_parity
    precision = f"int8, at a mean cosine of {parity.crops:.4f} to float" if parity else "float"
    print(f"wrote {model.id} to {out}, in {precision}")


def _refuse(owner: str, **options: object) -> None:
    for name, value in options.items():
        if value:
            raise BadSettings(f"--{name} applies only to {owner}; leave it out")
