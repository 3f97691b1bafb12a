import itertools
import threading
from contextlib import suppress
from functools import partialmethod

import pytest

from hpm_reid.index import Galleries, Gallery, study
from hpm_reid.index.lease import Interrupted
from tests.index.people import MODEL


@pytest.fixture(params=["sqlite", "postgresql", "milvus"])
def location(request, tmp_path):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres_database")
    if request.param == "milvus":
        request.getfixturevalue("_index_in_milvus")
    return tmp_path / "data"


@pytest.fixture
def _index_in_milvus(request, monkeypatch):
    """New crops would mostly still be in memory, so two searches in three first send them on."""
    crowded = request.node.get_closest_marker("crowded")
    if crowded and not request.config.getoption("--crowds"):
        pytest.skip("too slow on Milvus Lite without --crowds")
    monkeypatch.setattr(study, "TRIALS", 160 if crowded else 4)
    opening = partialmethod(Galleries.__init__, index_url=request.getfixturevalue("milvus"))
    monkeypatch.setattr(Galleries, "__init__", opening)
    turns = itertools.cycle([True, True, False])

    def sending_first(method):
        def call(gallery, *arguments, **options):
            keeper = gallery._keeper
            if next(turns) and not gallery._database.writing and not keeper._building.locked():
                with keeper._building, suppress(Interrupted):
                    keeper._renew(threading.Event())
            return method(gallery, *arguments, **options)

        return call

    for name in ("search", "identify", "duplicates"):
        monkeypatch.setattr(Gallery, name, sending_first(getattr(Gallery, name)))


@pytest.fixture
def galleries(location):
    with Galleries(location) as opened:
        yield opened


@pytest.fixture
def gallery(galleries):
    return galleries.create("test", MODEL)
