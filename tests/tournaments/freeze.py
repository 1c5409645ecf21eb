"""Freeze one more tournament: python -m tests.tournaments.freeze NAME [--with EVENT_TYPE ...]

It plays random evenings until one has the wanted events. An existing history is never rewritten.
"""

import argparse
import json
import random
from pathlib import Path

from games.tournaments.core.events import DEFINITIONS
from games.tournaments.core.scoring import standings
from tests.tournaments.evenings import Evening

FOLDER = Path(__file__).parent / "histories"
ATTEMPTS = 5000


def outcome(state):
    return {
        "status": state.status,
        "ended": state.end_reason,
        "standings": [
            [
                row.user,
                row.rank,
                row.points,
                row.wins,
                str(row.opposition),
                state.status_of(row.user),
            ]
            for row in standings(state)
        ],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name")
    for name, default in {"--players": 7, "--size": 2, "--rounds": 3}.items():
        parser.add_argument(name, type=int, default=default)
    parser.add_argument("--with", dest="wanted", nargs="+", choices=DEFINITIONS, default=[])
    options = parser.parse_args()
    rng = random.Random(options.name)
    for _ in range(ATTEMPTS):
        evening = Evening(rng, options.players, options.size, options.rounds).play_out()
        has_all = set(options.wanted) <= {event.type for event in evening.events}
        if has_all and len(evening.state.rounds) >= options.rounds - 1:
            events = ",\n".join(json.dumps(event.as_dict()) for event in evening.events)
            with (FOLDER / f"{options.name}.json").open("x") as file:
                file.write(
                    f'{{"tournament": "{evening.state.id}",\n"events": [\n{events}\n],\n'
                    f'"outcome": {json.dumps(outcome(evening.state))}}}\n'
                )
            return
    raise SystemExit(f"None of {ATTEMPTS} random evenings had all of those events.")


if __name__ == "__main__":
    main()
