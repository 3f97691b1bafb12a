"""Checkpoints trained with the code of HPM's authors, `OasisYang/HPM`."""

import argparse
import io
import pickle
import re
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.torch
import torch
from torch import Tensor

from ..architecture import Architecture, Pooling
from ..errors import BadRecipe, ModelError
from ..folder import Model
from ..network import HPM
from ..training.packaging import package, require_empty
from . import unzipped
from .source import IMPORTED_TERMS, provenance, sample_in

State = dict[str, Tensor]

PAPER_SIZE = (384, 128)
LANDMARK = "global_conv.weight"
# Where the network itself lies, in a file that also has a copy such as a running average.
WRAPPERS = ("state_dict", "model_state_dict", "model", "net")
DEPTHS = (18, 34, 50, 101, 152)
# Each bin's convolution and batch norm, in the order of the embedding.
BINS = (
    ("global_conv", "global_bn"),
    *(
        (f"pcb{scale}_conv_list.{row}", f"pcb{scale}_batchnorm_list.{row}")
        for scale in (2, 4, 8)
        for row in range(scale)
    ),
)
# The classifiers, and a counter that older releases of torch did not keep.
UNUSED = re.compile(r"(features\.fc|global_fc|pcb[248]_fc_list)\..*|.*\.num_batches_tracked")


def import_checkpoint(
    file: Path,
    out: Path,
    pooling: Pooling,
    *,
    size: tuple[int, int] = PAPER_SIZE,
    crops: Path | None = None,
    license: str | None = None,
) -> Model:
    """Write a model named for the folder `out`: in int8 if there are crops to fit that on."""
    require_empty(out)
    network = read_checkpoint(file, pooling, size)
    model = package(
        network,
        sample_in(crops, network.architecture),
        name=out.resolve().name,
        license=license or IMPORTED_TERMS,
        training=provenance(file),
        metrics={},
    )
    model.save(out)
    return model


def read_checkpoint(file: Path, pooling: Pooling, size: tuple[int, int]) -> HPM:
    """The file records neither how its bins were pooled nor the size of its crops."""
    if size[0] % 128:
        raise BadRecipe(f"a height of {size[0]} does not divide into 8 bins; use 256 or 384")
    theirs = _state(file)
    depth = 2 + sum(bool(re.match(r"features\.layer.*\.conv\d\.weight", key)) for key in theirs)
    architecture = Architecture(
        backbone=f"resnet{min(DEPTHS, key=lambda known: abs(known - depth))}.tv_in1k",
        height=size[0],
        width=size[1],
        pooling=pooling,
        head="norm-relu",
        bin_dimensions=len(theirs[LANDMARK]),
    )
    network = HPM(architecture).eval().requires_grad_(False)
    for name, ours in network.state_dict().items():
        if not UNUSED.fullmatch(name):
            ours.copy_(_take(theirs, _their_name(name), ours.shape, file))
    if theirs:
        raise ModelError(f"{file} holds {next(iter(theirs))}, which the authors' network lacks")
    return network


def _state(file: Path) -> State:
    """The tensors that make an embedding, out of whatever the training script wrapped them in."""
    tensors = dict(_named(_loaded(file)))
    places = [name.removesuffix(LANDMARK) for name in tensors if name.endswith(LANDMARK)]
    if not places:
        raise ModelError(
            f"{file} is not a checkpoint of the authors' code, since it lacks {LANDMARK}; "
            "export any other network to ONNX, and import that"
        )
    place, *others = [place for place in places if place.split(".")[0] in WRAPPERS] or places
    if others:
        raise ModelError(
            f"{file} holds a network under {place!r} and another under {others[0]!r}; "
            "save the one that you want alone"
        )
    own = {name.removeprefix(place): tensors[name] for name in tensors if name.startswith(place)}
    return {name: tensor for name, tensor in own.items() if not UNUSED.fullmatch(name)}


def _named(content: object, *keys: str) -> Iterator[tuple[str, Tensor]]:
    """Each tensor in nested dicts, by the keys that lead to it."""
    if isinstance(content, Tensor) and content.ndim:
        yield ".".join(keys), content
    elif isinstance(content, dict):
        for key, inner in content.items():
            yield from _named(inner, *keys, str(key))


def _loaded(file: Path) -> object:
    content = io.BytesIO(file.read_bytes())
    try:
        if file.suffix == ".safetensors":
            return safetensors.torch.load(content.getvalue())
        if not zipfile.is_zipfile(content):
            return unzipped.load(content.getvalue())
        # torch does not check the sums that it writes, so a changed byte would pass.
        if part := zipfile.ZipFile(content).testzip():
            raise zipfile.BadZipFile(part)
        content.seek(0)
        with warnings.catch_warnings(action="ignore"), torch.serialization.safe_globals(_notes()):
            return torch.load(content, map_location="cpu", weights_only=True)
    except Exception as error:  # torch's readers raise many types for damaged files.
        named = re.search(r"GLOBAL ([\w.]+)", str(error))
        if isinstance(error, pickle.UnpicklingError) and named:
            raise ModelError(
                f"{file} holds a {named[1]}, and reading more than tensors could run code; "
                "save `model.state_dict()` alone"
            ) from None
        raise ModelError(
            f"{file} is truncated or damaged, or is not a plain torch checkpoint; copy it again, "
            "or save `model.state_dict()` with the defaults of `torch.save`"
        ) from error


def _notes() -> list[Any]:
    """The types of the scores and options that scripts save beside a network. None runs code."""
    scalar = np.float64().__reduce__()[0]
    kinds = (type(np.dtype(kind)) for kind in ("float32", "float64", "int32", "int64"))
    return [argparse.Namespace, np.dtype, *kinds, scalar, (scalar, "numpy.core.multiarray.scalar")]


def _their_name(ours: str) -> str:
    if ours.startswith("backbone."):
        return ours.replace("backbone", "features", 1)
    _, head, layer, tensor = ours.split(".")
    return f"{BINS[int(head)][int(layer)]}.{tensor}"


def _take(state: State, name: str, shape: torch.Size, file: Path) -> Tensor:
    if (tensor := state.pop(name, None)) is None:
        raise ModelError(f"{file} lacks {name}, so it is not a whole network of the authors' code")
    # Their reductions are 1 × 1 convolutions.
    if tensor.shape not in (shape, (*shape, 1, 1)):
        raise ModelError(f"in {file}, {name} is {list(tensor.shape)}, not {list(shape)}")
    if not tensor.isfinite().all():
        raise ModelError(f"in {file}, {name} is not finite; take a checkpoint of an earlier epoch")
    if name.endswith("running_var") and (tensor < 0).any():
        raise ModelError(f"in {file}, {name} is negative, so the file is damaged; copy it again")
    return tensor.reshape(shape)
