"""Measure everything in one run, and print Markdown tables."""

import platform
import re
import tempfile
from collections.abc import Callable
from enum import StrEnum
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import torch
import typer
from typer import Argument, Option

from hpm_reid.model.engines import find_gpu, usable_cores
from hpm_reid.model.folder import DEFAULT_MODEL

from . import commands, contenders, embedding, market, routes, scale, targets
from .conditions import Conditions

Section = StrEnum("Section", ["embedding", "routes", "targets", "commands", "market", "galleries"])

SIZES = [10_000, 100_000, 1_000_000]
CROPS_EACH = [4, 40]
LIBRARIES = ("hpm-reid", "openvino", "torch")
INSTRUCTIONS = ("avx2", "avx512f", "avx_vnni", "avx512_vnni", "amx_int8", "asimddp", "i8mm")


def main(
    data: Annotated[Path, Argument(metavar="MARKET", help="Market-1501.", exists=True)],
    peers: Annotated[
        Path | None, Option(help="A folder with Intel's retail-0277 and 0287.", exists=True)
    ] = None,
    only: Annotated[
        list[Section] | None, Option(help="A section to run. Repeat it.", show_default="all")
    ] = None,
    model: Annotated[str, Option(help="The model to serve.")] = DEFAULT_MODEL,
    device: Annotated[str, Option(help="auto, cpu, cuda or cuda:N.")] = "auto",
    cache: Annotated[
        Path | None,
        Option(help="A folder that keeps embeddings and converted models for the next run."),
    ] = None,
    seconds: Annotated[float, Option(help="How long to measure each cell for.", min=0.01)] = 1,
    identities: Annotated[
        int, Option(help="How many to measure accuracy on. 0 is the whole set.", min=0)
    ] = 40,
    size: Annotated[
        list[int], Option(help="A synthetic gallery's size. Repeat it.", min=1000)
    ] = SIZES,
    each: Annotated[
        list[int], Option(help="The crops of an identity in such a gallery. Repeat it.", min=1)
    ] = CROPS_EACH,
) -> None:
    """Measure engines, routes, commands and large galleries on this machine. Linux only."""
    print(describe_machine(device))
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        run = Conditions(data, model, device, cache or scratch, scratch, seconds, identities)
        sections: dict[Section, Callable[[], None]] = {
            Section.embedding: lambda: embedding.report(run, contenders.everyone(run, peers)),
            Section.routes: lambda: routes.report(run),
            Section.targets: lambda: targets.report(run),
            Section.commands: lambda: commands.report(run),
            Section.market: lambda: market.report(run),
            Section.galleries: lambda: scale.report(run, size, each),
        }
        for section, report in sections.items():
            if not only or section in only:
                print(f"\n## {section.capitalize()}")
                report()


def describe_machine(device: str) -> str:
    facts = Path("/proc/cpuinfo").read_text()
    name = next(iter(re.findall(r"model name\s*: (.*)", facts)), platform.machine())
    has = ", ".join(each for each in INSTRUCTIONS if each in facts.split())
    gpu = find_gpu(device)
    card = "no GPU" if gpu is None else torch.cuda.get_device_name(gpu)
    versions = ", ".join(f"{library} {version(library)}" for library in LIBRARIES)
    machine = f"{usable_cores()} cores of {name} ({has}), {card}"
    return f"{machine}; Python {platform.python_version()}, {versions}."


if __name__ == "__main__":
    typer.run(main)
