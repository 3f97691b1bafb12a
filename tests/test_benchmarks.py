"""The benchmark command's parts run, on drawn figures and a toy model. No figure is judged."""

import re
from functools import partial

import numpy as np
import pytest
import torch
from torch.utils.flop_counter import FlopCounterMode

from benchmarks import arithmetic, embedding, processes, routes, scale, toy
from benchmarks.conditions import Conditions
from benchmarks.synthetic import Synthetic, name_of
from hpm_reid.model.engines.eager import load_network
from hpm_reid.model.figures import draw
from hpm_reid.service.access import RULES, G
from tests.index.people import similarity


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setattr(processes, "GLANCE_SECONDS", 0.005)
    monkeypatch.setattr(processes, "GLANCES_TO_TEND", 1)
    for split, shots in (("query", [0]), ("bounding_box_test", [1, 2, 3])):
        (folder := tmp_path / "market" / split).mkdir(parents=True)
        for person in range(1, 31):
            for shot in shots:
                (folder / f"{person:04}_c{shot + 1}s1.jpg").write_bytes(draw(person, shot))
    toy.write(tmp_path)
    return Conditions(tmp_path / "market", str(tmp_path), "cpu", tmp_path, tmp_path, 0.02, 5)


def test_every_route_is_measured(run, capsys, monkeypatch):
    monkeypatch.setattr("benchmarks.records.SPARES", 8)
    routes.report(run, sizes=[2], crowds=[2])
    measured = set(re.findall(r"^\| `(.*)`", capsys.readouterr().out, re.MULTILINE))
    assert measured >= {route.replace(G, "G") for route in RULES}


def test_an_engine_gets_a_row_with_its_accuracy(run, capsys, request):
    request.addfinalizer(partial(torch.set_num_threads, torch.get_num_threads()))
    embedding.report(run, [run.model])
    printed = capsys.readouterr().out
    assert "5 queries and 15 gallery crops" in printed
    assert re.search(r"^\| toy \| openvino-float32 .* \| [\d.]+ \|$", printed, re.MULTILINE)


def test_a_growing_gallery_gets_a_column_for_each_size(run, capsys, monkeypatch):
    for name, value in {"QUERIES": 3, "REPEATS": 2}.items():
        monkeypatch.setattr(scale, name, value)
    scale.report(run, [150, 200], [4])
    assert re.search(r"^\| search \|( [^|]*% \|){2}$", capsys.readouterr().out, re.MULTILINE)


def test_the_exact_top_of_a_synthetic_gallery_is_that_of_a_plain_scan(run):
    source = Synthetic(run.people, run.model.scales, 400, 4)
    vectors, passing = source.embeddings(slice(400)), source.cameras < 600
    for query in source.queries(5, 400):
        exact = {
            name_of(identity): similarity(vectors[passing & (source.owners == identity)], query)
            for identity in set(source.owners[passing])
        }
        found = sorted(exact[name] for name in source.exact_top(query, passing, 10))
        np.testing.assert_allclose(found, sorted(exact.values())[-10:], atol=1e-6)


def test_a_graph_has_as_many_operations_as_torch_counts(model):
    network, size = load_network(model), model.architecture
    for attention in network.attentions():
        attention.fused_attn = False  # torch does not count the fused kernel on a CPU.
    with FlopCounterMode(display=False) as counter:
        network(torch.zeros(1, size.height, size.width, 3))
    assert arithmetic.operations(model) == pytest.approx(counter.get_total_flops(), rel=0.01)
