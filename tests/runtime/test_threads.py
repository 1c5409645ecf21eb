import asyncio
import threading

import pytest

from config.runtime import threads
from config.runtime.threads import REGULARS, Threads


def run(main):
    return asyncio.run(asyncio.wait_for(main(), 20))


def test_the_regulars_take_every_request_while_none_is_held_up(monkeypatch):
    monkeypatch.setattr(threads, "PATIENCE_SECONDS", 60)

    async def main():
        pool = Threads(14)
        return await asyncio.gather(*(pool.run(threading.get_ident) for _ in range(200)))

    assert len(set(run(main))) <= REGULARS


def test_spares_step_in_for_regulars_that_are_held_up_as_far_as_the_limit():
    most = REGULARS + 2
    everyone = threading.Barrier(most, timeout=10)

    async def main():
        pool = Threads(most)
        await asyncio.gather(*(pool.run(everyone.wait) for _ in range(most)))
        release = threading.Event()
        held = [pool.run(release.wait) for _ in range(most)]
        beyond = pool.run(release.is_set)
        await asyncio.sleep(10 * threads.PATIENCE_SECONDS)
        release.set()
        await asyncio.gather(*held)
        return await beyond

    assert run(main) is True


def test_a_request_goes_to_the_first_thread_that_comes_free():
    regulars, spare = threading.Event(), threading.Event()
    regulars_held, spare_held = threading.Barrier(REGULARS + 1, timeout=10), threading.Event()

    async def main():
        pool = Threads(REGULARS + 1)
        for _ in range(REGULARS):
            pool.run(lambda: (regulars_held.wait(), regulars.wait()))
        regulars_held.wait()
        pool.run(lambda: (spare_held.set(), spare.wait()))
        await asyncio.to_thread(spare_held.wait, 10)
        quick = pool.run(lambda: "answered")
        await asyncio.sleep(5 * threads.PATIENCE_SECONDS)
        regulars.set()
        try:
            return await quick
        finally:
            spare.set()

    assert run(main) == "answered"


def test_a_thread_outlives_an_error_and_a_caller_who_gave_up():
    async def main():
        pool = Threads(1)
        pool.run(int).cancel()
        with pytest.raises(ZeroDivisionError):
            await pool.run(lambda: 1 / 0)
        return await pool.run(lambda: "still here")

    assert run(main) == "still here"
