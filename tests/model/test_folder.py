from pathlib import Path

import pytest

from hpm_reid.model import Embedder, Model, ModelError
from hpm_reid.model.folder import DEFAULT_MODEL, PROBE


def test_a_path_is_never_taken_for_a_shipped_name(tiny_model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tiny_model.save(Path(DEFAULT_MODEL))
    assert (
        Model.load(Path(DEFAULT_MODEL)).id == Model.load(f"./{DEFAULT_MODEL}").id == tiny_model.id
    )
    assert Model.load(DEFAULT_MODEL).id != tiny_model.id


def test_a_damaged_probe_is_refused_with_the_reason(tiny_model):
    with pytest.raises(ModelError, match="copy the folder again"):
        Embedder(Model(tiny_model.files | {PROBE: b""}), "cpu")
