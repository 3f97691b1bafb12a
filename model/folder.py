"""A model: a folder of files that holds all it takes to embed a crop."""

import hashlib
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import safetensors.numpy
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError

from .architecture import Architecture, Task
from .errors import ModelError

SHIPPED = Path(__file__).parent / "weights"
DEFAULT_MODEL = "hpm-dinov2s"

MANIFEST = "model.json"
WEIGHTS = "weights.safetensors"
GRAPH = "graph.xml"
GRAPH_CONSTANTS = "graph.bin"
PROBE = "probe.safetensors"
CARD = "README.md"
FILES = (WEIGHTS, GRAPH, GRAPH_CONSTANTS, PROBE, CARD, MANIFEST)

CAUTIOUS = (0.7, 0.9)
"""`strangers` for a model that has not been measured on cameras that are new to it."""

Similarity = Annotated[float, Field(gt=-1, lt=1)]
Tensors = dict[str, NDArray[Any]]


class Parity(BaseModel):
    """Mean cosines between int8 and float32 embeddings, where the model was made."""

    crops: float
    probe: float


class Manifest(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: Literal[1] = 1
    name: str
    fingerprint: str
    architecture: Architecture
    license: str
    training: dict[str, JsonValue]
    int8_parity: Parity | None
    """None for a model whose graph is in float, as it came."""
    metrics: dict[str, float]
    strangers: tuple[Similarity, Similarity] = CAUTIOUS
    """The similarities that one pair of strangers in 100, and one in 10,000, exceed."""


class Model:
    """The files of a model folder, held in memory and checked against their fingerprint."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        try:
            self.manifest = Manifest.model_validate_json(files[MANIFEST])
        except ValidationError as error:
            raise ModelError(f"{MANIFEST} is damaged, or comes from a newer release") from error
        self.architecture = self.manifest.architecture
        if fingerprint(self.architecture, files) != self.manifest.fingerprint:
            raise ModelError(
                f"the files of model {self.manifest.name!r} do not match its fingerprint; "
                "copy the folder again"
            )

    @property
    def id(self) -> str:
        return f"{self.manifest.name}@{self.manifest.fingerprint}"

    @property
    def dimensions(self) -> int:
        return self.architecture.dimensions

    @property
    def scales(self) -> tuple[int, ...]:
        return self.architecture.scales

    @property
    def strangers(self) -> tuple[float, float]:
        return self.manifest.strangers

    def tensors(self, file: str) -> Tensors:
        try:
            return safetensors.numpy.load(self.files[file])
        except safetensors.SafetensorError as error:  # The fingerprint does not cover the probe.
            raise ModelError(
                f"{file} of model {self.manifest.name!r} is damaged; copy the folder again"
            ) from error

    @classmethod
    def of(cls, manifest: Manifest, files: Mapping[str, bytes]) -> Self:
        return cls({**files, MANIFEST: f"{manifest.model_dump_json(indent=2)}\n".encode()})

    @classmethod
    def load(cls, name_or_folder: str | Path = DEFAULT_MODEL, task: Task = "embed") -> Self:
        shipped = {path.parent.name: path.parent for path in SHIPPED.glob(f"*/{MANIFEST}")}
        folder = Path(name_or_folder)
        if isinstance(name_or_folder, str):  # A path is never a name, though it drops its `./`.
            folder = shipped.get(name_or_folder, folder)
        if not folder.is_dir():
            raise ModelError(
                f"{str(name_or_folder)!r} is neither a folder nor one of: {', '.join(shipped)}"
            )
        if missing := [name for name in FILES if not (folder / name).is_file()]:
            raise ModelError(
                f"{folder} is not a whole model, since it lacks {missing[-1]}; "
                "`hpm-reid train` writes one when it finishes"
            )
        model = cls({name: (folder / name).read_bytes() for name in FILES})
        if model.architecture.task != task:
            raise ModelError(f"model {model.manifest.name!r} is not one that can {task} crops")
        return model

    def save(self, folder: Path) -> None:
        """The manifest is written last, so a half-written folder is never taken for a model."""
        folder.mkdir(parents=True, exist_ok=True)
        for name in FILES:
            partial = folder / f"{name}.partial"
            partial.write_bytes(self.files[name])
            partial.replace(folder / name)

    def pack(self) -> bytes:
        """The whole folder as one string of bytes, for a gallery to keep."""
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, content in self.files.items():
                archive.writestr(name, content)
        return packed.getvalue()

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            return cls({name: archive.read(name) for name in archive.namelist()})


def fingerprint(architecture: Architecture, files: Mapping[str, bytes]) -> str:
    """A digest of whatever changes a model's embeddings."""
    # Without the defaults, an option that a later release adds leaves old fingerprints alone.
    digest = hashlib.sha256(architecture.model_dump_json(exclude_defaults=True).encode())
    for name in (WEIGHTS, GRAPH, GRAPH_CONSTANTS):
        digest.update(hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:16]
