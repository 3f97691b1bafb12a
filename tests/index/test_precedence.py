import threading
from types import SimpleNamespace

import pytest

from hpm_reid.index import precedence
from hpm_reid.index.precedence import give_way, patiently, urgently


def test_a_patient_thread_waits_for_a_search_and_no_other_does(monkeypatch):
    monkeypatch.setattr(precedence, "LONGEST_PAUSE", 60)
    order, started = [], threading.Event()

    def work():
        give_way()
        with patiently():
            precedence._own.credit = 60
            started.set()
            give_way()
        order.append("work")

    with urgently():
        (thread := threading.Thread(target=work)).start()
        started.wait()
        thread.join(0.05)
        order.append("search")
    thread.join()
    assert order == ["search", "work"]


def test_work_pauses_no_longer_than_it_has_run(monkeypatch):
    def wait_in_vain(_, seconds):
        pauses.append(seconds)
        clock[0] += seconds

    clock, pauses = [0.0], []
    monkeypatch.setattr(precedence, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    monkeypatch.setattr(precedence._calm, "wait_for", wait_in_vain)
    with urgently(), patiently():
        for worked in (0.003, 9, 0, 0.02):
            clock[0] += worked
            give_way()
    assert pauses == pytest.approx([0.003, precedence.LONGEST_PAUSE, 0, 0.02], abs=1e-6)
