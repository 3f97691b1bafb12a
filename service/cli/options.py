"""The options that `enroll` and `search` share."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

# Some files were left out, and the rest of the job is done.
INCOMPLETE = 8


def option(panel: str, meaning: str, *names: str, **rules: Any) -> Any:
    return Option(
        *names, help=meaning, rich_help_panel=panel, show_envvar=panel == "Service", **rules
    )


Paths = Annotated[
    list[Path], Argument(help="Images, folders, or CSV or JSON Lines manifests.", readable=False)
]
Url = Annotated[str | None, option("Service", "Its address.", show_default="127.0.0.1:8000")]
Gallery = Annotated[str, option("Service", "The gallery's name.")]
KeyFile = Annotated[
    Path | None, option("Service", "A file that holds the key, in place of HPM_API_KEY.")
]
Camera = Annotated[str | None, option("Crops", "The camera of every crop.")]
Track = Annotated[str | None, option("Crops", "The track of every crop: they show one person.")]
Box = Annotated[str | None, option("Crops", "The person's place in a frame: x1,y1,x2,y2.")]
Timezone = Annotated[
    str | None, option("Times", "The zone of times that state none, such as Europe/Paris or UTC.")
]
DateFormat = Annotated[
    str | None, option("Times", "How times are spelled, such as '%d/%m/%Y %H:%M'.")
]
