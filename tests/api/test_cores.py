import os
import threading

import pytest

from config import cores

needs_two_cores = pytest.mark.skipif(
    len(getattr(os, "sched_getaffinity", lambda _: ())(0)) < 2, reason="needs Linux and two cores"
)


@pytest.mark.parametrize(
    ("core", "own", "loads", "choices"),
    [
        pytest.param(0, 0.1, {0: 0.1, 1: 0.0}, {None}, id="a quiet process is let go"),
        pytest.param(None, 0.9, {3: 0.9}, {None}, id="one core leaves no choice"),
        pytest.param(None, 0.9, {0: 0.8, 1: 0.3, 2: 0.9}, {1}, id="a busy one takes the quietest"),
        pytest.param(None, 0.9, {0: 0.0, 1: 0.0, 2: 0.9}, {0, 1}, id="equals share the load"),
        pytest.param(0, 0.9, {0: 1.0, 1: 0.2}, {0}, id="its own load is no reason to move"),
        pytest.param(0, 0.5, {0: 1.0, 1: 0.2}, {0, 1}, id="two on one core part by chance"),
        pytest.param(0, 0.5, {0: 1.0, 1: 1.0}, {0}, id="it stays if no core is better"),
        pytest.param(0, 0.9, {1: 0.5, 2: 0.1}, {2}, id="its core was taken away"),
    ],
)
def test_choosing_a_core(core, own, loads, choices):
    assert {cores.choose(core, own, loads) for _ in range(100)} == choices


@needs_two_cores
def test_threads_are_confined_and_let_go_but_spares_never(monkeypatch):
    allowed, done = os.sched_getaffinity(0), threading.Event()
    threads = [threading.Thread(target=done.wait, name=name) for name in ("django", "spare_0")]
    for thread in threads:
        thread.start()
    threads.append(threading.current_thread())
    monkeypatch.setattr(threading, "enumerate", lambda: threads)

    def confined_to(core):
        cores.confine(core, allowed)
        return [os.sched_getaffinity(thread.native_id) for thread in threads]

    try:
        assert confined_to(max(allowed)) == [{max(allowed)}, allowed, allowed]
        assert confined_to(None) == [allowed] * 3
    finally:
        done.set()


def test_the_setting_turns_it_off(settings):
    settings.PIN_THREADS = False
    cores.keep_together()
    assert "cores" not in [thread.name for thread in threading.enumerate()]
