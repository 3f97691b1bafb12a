import uuid

import hypothesis
import psycopg
import pytest

from benchmarks.processes import find_initdb, postgresql
from hpm_reid.model import Model, figures
from hpm_reid.model.engines import find_gpu
from tests.milvus import milvus_lite

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40)
hypothesis.settings.load_profile("seeded")

SHIPPED = ("hpm-dinov2s", "hpm-r50")
TINY_RECIPE = """
pretrained = false
epochs = 4
batch = 12
crops_per_identity = 3

[architecture]
backbone = "test_resnet"
height = 64
width = 32
scales = [1, 2]
head = "norm"
bin_dimensions = 16

[augmentation]
shift = 0.1
color = 0.1
erase = 0.2

[loss]
triplet = 0.5

[optimizer]
kind = "adamw"
head_rate = 3e-3
backbone_rate = 3e-3
schedule = "cosine"
"""


def pytest_addoption(parser):
    parser.addoption("--crowds", action="store_true", help="run the crowded tests on Milvus too")


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu") and find_gpu("auto") is None:
        pytest.skip("there is no GPU")


@pytest.fixture(scope="session")
def model():
    return Model.load()


@pytest.fixture(scope="session", params=SHIPPED)
def shipped(request):
    return Model.load(request.param)


@pytest.fixture(scope="session")
def figure_folder(tmp_path_factory):
    """One folder per identity, of drawn figures."""
    folder = tmp_path_factory.mktemp("figures")
    for person in range(8):
        (folder / f"figure-{person}").mkdir()
        for shot in range(6):
            (folder / f"figure-{person}" / f"{shot}.jpg").write_bytes(figures.draw(person, shot))
    return folder


@pytest.fixture(scope="session")
def tiny_recipe(tmp_path_factory):
    path = tmp_path_factory.mktemp("recipe") / "tiny.toml"
    path.write_text(TINY_RECIPE)
    return path


@pytest.fixture(scope="session")
def tiny_model_folder(tmp_path_factory, figure_folder, tiny_recipe):
    """A second model, and a convolutional one."""
    from hpm_reid.model.training import Recipe, train

    folder = tmp_path_factory.mktemp("models") / "tiny"
    train(figure_folder, folder, Recipe.load(str(tiny_recipe)), device="cpu")
    return folder


@pytest.fixture(scope="session")
def postgres():
    """The URL of a PostgreSQL server of the tests' own."""
    if not find_initdb():
        pytest.skip("PostgreSQL is not installed")
    with postgresql() as url:
        yield url


def new_database(postgres):
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(f"{postgres}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgres}/{name}"


@pytest.fixture
def postgres_database(postgres):
    return new_database(postgres)


@pytest.fixture(scope="session")
def milvus():
    """The URL of a Milvus Lite of the tests' own."""
    with milvus_lite() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "data"
    return request.getfixturevalue("postgres_database")
