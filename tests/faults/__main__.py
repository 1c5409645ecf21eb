"""The full fault run, with its timings: python -m tests.faults [--faults N] [--seed N]"""

import argparse
import os
import sys
import time
from itertools import count
from pathlib import Path

from tests.faults import harness, injection
from tests.faults.ledger import MOVE_TYPES

LONGEST_OUTAGE = 3.0
# The first of each of these lasts long enough for any back-off or time limit to show.
LONG_OUTAGES = {
    "kill redis": 45,
    "freeze redis": 20,
    "fill redis": 20,
    "kill postgres": 20,
    "freeze postgres": 15,
    "read-only postgres": 15,
}
MOVE_TARGET = 1.0
RESUME_TARGET = 5.0
RECOVERY_TARGET = 30.0


def attempts_during(outcome, fault):
    windows = [outage for outage in outcome.outages if outage.fault == fault]
    return [
        attempt
        for attempt in outcome.ledger.attempts
        if any(outage.began <= attempt.sent <= outage.ended for outage in windows)
    ]


def spread(seconds):
    if not seconds:
        return "none"
    ranked = sorted(seconds)
    median, p99 = (ranked[int(len(ranked) * share)] for share in (0.5, 0.99))
    return f"{len(ranked)}: median {median:.3f} s, p99 {p99:.3f} s, slowest {ranked[-1]:.3f} s"


def report_timings(outcome):
    """Print what was measured for each fault, and return the targets that were missed."""
    missed = []
    for fault in injection.FAULTS:
        outages = [outage for outage in outcome.outages if outage.fault == fault]
        attempts = attempts_during(outcome, fault)
        moves = [attempt for attempt in attempts if attempt.route in MOVE_TYPES]
        resumes = [outage.cpu_seconds for outage in outages if outage.overdue]
        print(f"\n{fault}")
        print("  moves made meanwhile ", spread([m.seconds for m in moves if m.status == 200]))
        print("  503 answers          ", spread([a.seconds for a in attempts if a.status == 503]))
        print("  API ready again      ", spread([outage.api_seconds for outage in outages]))
        print("  overdue games resumed", spread(resumes))
        if any(outage.cpu_seconds > RECOVERY_TARGET for outage in outages):
            missed.append(f"{fault}: recovery took over {RECOVERY_TARGET:.0f} s")
        if fault.endswith("redis"):
            if any(m.seconds > MOVE_TARGET or m.status in (None, 503) for m in moves):
                missed.append(f"{fault}: a move failed or took over {MOVE_TARGET:.0f} s")
            if any(seconds > RESUME_TARGET for seconds in resumes):
                missed.append(f"{fault}: CPUs took over {RESUME_TARGET:.0f} s to resume")
    return missed


def report_totals(outcome, seconds):
    ledger = outcome.ledger
    retried = sum(attempt.status in (None, 503) for attempt in ledger.attempts)
    print(
        f"\n{len(outcome.outages)} faults in {seconds:.0f} s, load average {os.getloadavg()[1]:.1f}"
        f"\n{len(ledger.tournaments)} tournaments,"
        f" {len(ledger.people)} games, {sum(map(len, outcome.stored.values()))} events stored,"
        f" {sum(map(len, ledger.streams.values()))} streamed,"
        f" {sum(map(len, ledger.turns.values()))} turns shown by inboxes,"
        f" {sum(map(len, ledger.moves.values()))} moves acknowledged, {retried} requests retried"
    )


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults")
    parser.add_argument("--faults", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tables", type=int, default=12)
    parser.add_argument("--log", type=Path, help="where to keep the logs of every part")
    options = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Every restart would compile afresh.

    long_outages, numbers, started = dict(LONG_OUTAGES), count(1), time.monotonic()
    plan = injection.plan(options.seed, options.faults, LONGEST_OUTAGE)
    with harness.full_stack() as stack:
        outcome = harness.run(
            stack,
            [(fault, long_outages.pop(fault, seconds)) for fault, seconds in plan],
            seed=options.seed,
            tables=options.tables,
            dice=3,
            think_seconds=1.0,
            progress=lambda outage: print(
                f"{next(numbers):3} {outage.fault} for {outage.ended - outage.began:.1f} s,"
                f" caught up in {outage.cpu_seconds:.1f} s",
                flush=True,
            ),
        )
        if options.log:
            options.log.write_text(stack.logs())
    missed = report_timings(outcome)
    report_totals(outcome, time.monotonic() - started)
    print(*outcome.failures + missed or ["Nothing was lost, repeated or late."], sep="\n")
    return 1 if outcome.failures or missed else 0


if __name__ == "__main__":
    sys.exit(main())
