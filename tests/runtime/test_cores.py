import os
import subprocess
import sys
import threading

import pytest

from config.runtime import cores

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


def test_the_setting_turns_it_off(settings):
    settings.PIN_THREADS = False
    cores.start_pinning()
    assert "cores" not in [thread.name for thread in threading.enumerate()]


@needs_two_cores
def test_a_busy_process_is_pinned_except_for_long_work_and_let_go_when_idle():
    script = """
import os
from django.conf import settings
from config.runtime import cores
from config.local.process import wait_until

settings.configure(PIN_THREADS=True)
mine = lambda: len(os.sched_getaffinity(0))
everywhere = mine()

cores.BUSY, cores.SAMPLE_SECONDS = 0, 0.05
cores.start_pinning()
assert wait_until(lambda: mine() == 1, 30)

with cores.unpinned():
    assert mine() == everywhere
assert wait_until(lambda: mine() == 1, 30)

cores.BUSY = 99
assert wait_until(lambda: mine() == everywhere, 30)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
