"""Engines turn pixels into embeddings. All the engines of one model share one vector space."""

import ctypes
import logging
import math
import os
import re
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from ..errors import DeviceMissing
from ..folder import Model
from ..images import Pixels

Embeddings = NDArray[np.float32]

IN_FLIGHT = 2
"""How many batches keep a device busy: one that runs, and one that is ready to."""

log = logging.getLogger(__name__)


class Engine(Protocol):
    """Any number of threads may use an engine at once."""

    name: str
    batch: int
    """How many crops it takes to fill the device."""

    def embed(self, pixels: Pixels) -> Embeddings:
        """(crops, height, width, 3) -> (crops, dimensions), for one crop or more."""


def open_engine(model: Model, device: str = "auto", threads: int | None = None) -> Engine:
    """The fastest faithful engine on a device. Only a GPU makes it import torch."""
    if (gpu := find_gpu(device)) is not None:
        if not model.architecture.foreign:
            from .cuda import CudaEngine

            return CudaEngine(model, gpu)
        log.warning("%s was imported as a graph, so it runs on the CPU", model.id)
    from .cpu import open_cpu_engine

    return open_cpu_engine(model, threads or usable_cores())


def find_gpu(device: str) -> int | None:
    """The number of the GPU that `auto`, `cpu`, `cuda` or `cuda:N` means; None is the CPU."""
    if device == "cpu":
        return None
    if device == "auto":
        return 0 if _count_gpus() else None
    if not (cuda := re.fullmatch(r"cuda(?::(\d+))?", device)):
        raise DeviceMissing(f"{device!r} is not a device; use auto, cpu, cuda or cuda:N")
    if (number := int(cuda[1] or 0)) >= _count_gpus():
        raise DeviceMissing(f"there is no GPU {device!r} that torch can use; try `--device cpu`")
    return number


def usable_cores() -> int:
    """The cores that this process may keep busy, within a container's quota."""
    cores = os.process_cpu_count() or 1
    try:
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
    except OSError, ValueError:  # No such file, or a quota of "max".
        return cores
    return min(cores, math.ceil(quota / period))


def _count_gpus() -> int:
    try:
        # Asking for the driver first spares a machine without one the import of torch.
        ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")
    except OSError:
        return 0
    import torch

    return torch.cuda.device_count() if torch.cuda.is_available() else 0
