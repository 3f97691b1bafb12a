"""Where `hpm-reid train` takes its crops from."""

import pytest

from hpm_reid.index.errors import NoDatabase
from hpm_reid.model.errors import BadDataset


def test_a_misspelled_database_is_not_created(command, tmp_path):
    with pytest.raises(NoDatabase, match="check the path"):
        command("train", f"sqlite:///{tmp_path}/typo.sqlite", tmp_path / "out")
    assert not list(tmp_path.iterdir())


def test_a_folder_is_read_whatever_gallery_the_environment_names(command, tmp_path, monkeypatch):
    monkeypatch.setenv("HPM_GALLERY", "shop")
    with pytest.raises(BadDataset, match="holds no images"):
        command("train", tmp_path, tmp_path / "out")
