"""The models being served: the configured one, and any that a gallery brings."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace

from ..model import Model
from ..model.architecture import Architecture
from ..model.engines import Engine, open_engine
from ..model.parts import PartsEngine


@dataclass(frozen=True)
class Served:
    id: str
    architecture: Architecture
    engine: Engine
    parts: Engine | None = None
    """For a gallery whose streams are `parts`: the same engine behind a body parser."""


class Models:
    def __init__(self, configured: Model, device: str, threads: int) -> None:
        self._device, self.threads = device, threads
        self._opening = threading.RLock()
        self.configured = configured
        self.default = self._open(configured)
        self._served: dict[tuple[str, str | None], Served] = {(configured.id, None): self.default}
        self.last_seen: dict[str, Served] = {}
        """What each gallery had when it was last asked. Another process may have changed that."""

    def get(self, model: str, parser: str | None, archive: Callable[[str], bytes]) -> Served:
        """The models with these ids. The first call for one opens its archive, which is slow."""
        if (model, parser) not in self._served:
            with self._opening:
                if (model, parser) not in self._served:
                    self._served[model, parser] = self._load(model, parser, archive)
        return self._served[model, parser]

    def _load(self, model: str, parser: str | None, archive: Callable[[str], bytes]) -> Served:
        if parser is None:
            return self._open(Model.unpack(archive(model)))
        whole, cutter = (self.get(each, None, archive) for each in (model, parser))
        return replace(whole, parts=PartsEngine(whole.engine, cutter.engine, cutter.architecture))

    def _open(self, model: Model) -> Served:
        return Served(model.id, model.architecture, open_engine(model, self._device, self.threads))
