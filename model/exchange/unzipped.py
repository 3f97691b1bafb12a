"""Checkpoints from before PyTorch 1.6, which current releases read only by running their code.

Such a file is five pickles, and then the numbers of each storage. No name in them is imported.
"""

import io
import pickle
from collections import OrderedDict
from typing import Any

import torch
from torch import Tensor

MAGIC = 0x1950A86A20F9469CFC6C
STORAGES = {
    "torch.DoubleStorage": torch.float64,
    "torch.FloatStorage": torch.float32,
    "torch.HalfStorage": torch.float16,
    "torch.BFloat16Storage": torch.bfloat16,
    "torch.LongStorage": torch.int64,
    "torch.IntStorage": torch.int32,
    "torch.ByteStorage": torch.uint8,
    "torch.BoolStorage": torch.bool,
}
NOTES = (
    "argparse.Namespace",
    "numpy.dtype",
    "numpy.core.multiarray.scalar",
    "numpy._core.multiarray.scalar",
    "_codecs.encode",
)


def load(content: bytes) -> object:
    stream, storages = io.BytesIO(content), dict[str, Tensor]()

    def unpickled() -> Any:
        return _Unpickler(stream, storages, len(content)).load()

    if unpickled() != MAGIC:
        raise pickle.UnpicklingError("not a checkpoint")
    _version, _system, saved, keys = (unpickled() for _ in range(4))
    for key in keys:
        storage = storages.pop(key)
        # The format has no checksum, so its counts are all that shows a lost or repeated block.
        if int.from_bytes(stream.read(8), "little") != len(storage):
            raise pickle.UnpicklingError("a storage is out of place")
        numbers = storage.view(torch.uint8).numpy()
        if stream.readinto(numbers.data) < len(numbers):
            raise EOFError
    if storages or stream.read(1):
        raise pickle.UnpicklingError("the file does not end with its storages")
    return saved


class _Note:
    """Stands for a score or an option that was saved beside the network."""

    def __init__(self, *_: object) -> None: ...

    def __setstate__(self, _: object) -> None: ...


def _tensor(storage: Tensor, start: int, shape: list[int], steps: list[int], *_: object) -> Tensor:
    return storage.as_strided(shape, steps, storage.storage_offset() + start)


class _Unpickler(pickle.Unpickler):
    def __init__(self, stream: io.BytesIO, storages: dict[str, Tensor], room: int) -> None:
        super().__init__(stream, encoding="latin1")
        self._storages, self._room = storages, room

    def find_class(self, module: str, name: str) -> Any:
        known: dict[str, object] = {
            **STORAGES,
            **dict.fromkeys(NOTES, _Note),
            "collections.OrderedDict": OrderedDict,
            "torch._utils._rebuild_tensor": _tensor,
            "torch._utils._rebuild_tensor_v2": _tensor,
            "torch._utils._rebuild_parameter": lambda tensor, *_: tensor,
        }
        if (found := known.get(f"{module.removesuffix('.cuda')}.{name}")) is None:
            raise pickle.UnpicklingError(f"GLOBAL {module}.{name}")
        return found

    def persistent_load(self, reference: Any) -> Tensor:
        """A storage, which is filled once the pickles have been read."""
        _, kind, key, _device, count, view = reference
        if key not in self._storages:
            self._room -= count * kind.itemsize
            if self._room < 0:
                raise EOFError
            self._storages[key] = torch.empty(count, dtype=kind)
        _, start, length = view or (None, 0, count)
        return self._storages[key][start : start + length]
