import pytest

from hpm_reid.index import Galleries
from tests.index.people import MODEL


@pytest.fixture
def galleries(location):
    with Galleries(location) as opened:
        yield opened


@pytest.fixture
def gallery(galleries):
    return galleries.create("test", MODEL)
