"""The models being served: the configured one, and any that an older gallery brings."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from ..model import Model
from ..model.architecture import Architecture
from ..model.engines import Engine, open_engine


@dataclass(frozen=True)
class Served:
    id: str
    architecture: Architecture
    engine: Engine


class Models:
    def __init__(self, configured: Model, device: str, threads: int) -> None:
        self._device, self.threads = device, threads
        self._opening = threading.Lock()
        self.configured = configured
        self.default = self._open(configured)
        self._served = {configured.id: self.default}

    def get(self, model: str, archive: Callable[[str], bytes]) -> Served:
        """The model with this id. The first call for one opens its archive, which is slow."""
        if model not in self._served:
            with self._opening:
                if model not in self._served:
                    self._served[model] = self._open(Model.unpack(archive(model)))
        return self._served[model]

    def _open(self, model: Model) -> Served:
        return Served(model.id, model.architecture, open_engine(model, self._device, self.threads))
