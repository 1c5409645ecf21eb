"""Plays tables on a stack of its own while breaking its parts, then checks the books."""

import asyncio
import contextlib
import time
from typing import NamedTuple

from tests.faults import injection
from tests.faults.clients import Club
from tests.faults.ledger import Ledger, discrepancies, stored_events
from tests.support.stack import Stack

FINISH_SECONDS = 180
SETTLE_SECONDS = 2


class Outcome(NamedTuple):
    ledger: Ledger
    stored: dict
    outages: list
    failures: list  # Empty when nothing was lost, repeated or left unfinished.


def full_stack(**env):
    # Rate limits are on, since they are what a move needs Redis for.
    limits = "new_games", "new_tournaments", "invitations", "invitations_to_one"
    raised = (f"{name}=10000/600" for name in limits)
    env |= {"LIARSDICE_THROTTLE": "on", "LIARSDICE_RATE_LIMITS": ",".join(raised)}
    return Stack(webs=2, workers=2, fsync=True, relay=True, env=env)


async def _settle(ledger):
    """Let the last 503s of one fault pass, so that they are not blamed on the next."""
    refused_at = [a.sent + a.seconds for a in ledger.attempts[-100:] if a.status == 503]
    await asyncio.sleep(max(refused_at, default=0) + SETTLE_SECONDS - time.monotonic())


def run(stack, plan, *, seed, tables, dice, think_seconds, progress=lambda outage: None):
    ledger, outages = Ledger(), []

    async def play():
        club = Club(stack.urls, ledger, seed, dice, think_seconds)
        playing = asyncio.create_task(club.run(tables))
        try:
            for fault, seconds in plan:
                outages.append(await asyncio.to_thread(injection.inject, stack, fault, seconds))
                progress(outages[-1])
                await _settle(ledger)
            await asyncio.to_thread(injection.await_tasks, stack)
        except TimeoutError as error:
            ledger.surprises.append(str(error))
        club.closing, club.think_seconds = True, 0
        with contextlib.suppress(TimeoutError):  # The comparison names the unfinished games.
            await asyncio.wait_for(playing, FINISH_SECONDS)

    asyncio.run(play())
    stored = stored_events(stack)
    failures = discrepancies(ledger, stored)
    audit = stack.run("audit", check=False)
    if audit.returncode != 0:
        failures.append(f"audit: {audit.stdout}{audit.stderr}")
    return Outcome(ledger, stored, outages, failures)
