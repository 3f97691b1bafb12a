"""The engines behind heat maps. Most services never draw one, so none is compiled until then."""

import threading
from collections.abc import Callable

from ..model import Model
from ..model.engines.maps import MapEngine
from .models import Models


class Mappers:
    def __init__(self, models: Models, archive: Callable[[str], bytes]) -> None:
        self._models, self._archive = models, archive
        self._opening = threading.Lock()
        self._engines: dict[str, MapEngine] = {}

    def get(self, model: str) -> MapEngine:
        """The first call for a model is slow, and must not be made by the worker."""
        with self._opening:
            if model not in self._engines:
                self._engines[model] = MapEngine(self._model(model), self._models.threads)
            return self._engines[model]

    def _model(self, model: str) -> Model:
        if model == (configured := self._models.configured).id:
            return configured
        return Model.unpack(self._archive(model))
