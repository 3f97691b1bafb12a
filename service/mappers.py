"""The engines behind heat maps. Most services never draw one, so none is compiled until then."""

import threading

from ..model import Model
from ..model.engines.maps import MapEngine
from .runtime import Runtime


class Mappers:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._opening = threading.Lock()
        self._engines: dict[str, MapEngine] = {}

    def get(self, model: str) -> MapEngine:
        """The first call for a model is slow, and must not be made by the worker."""
        with self._opening:
            if model not in self._engines:
                self._engines[model] = MapEngine(self._model(model), self._runtime.models.threads)
            return self._engines[model]

    def _model(self, model: str) -> Model:
        if model == (configured := self._runtime.models.configured).id:
            return configured
        return Model.unpack(self._runtime.galleries.model_archive(model))
