"""Freeze one more game: python -m tests.histories.add NAME [--preset P] [--with EVENT_TYPE ...]

It plays random games until one has the wanted events. An existing history is never rewritten.
"""

import argparse
import json
import random
from pathlib import Path

from games.engine import EVENT_TYPES, evolve, initial_state, view
from tests.engine.random_play import play_out, random_table
from tests.engine.table import PRESETS, types

FOLDER = Path(__file__).parent
ATTEMPTS = 20_000


def outcomes(game_id, events):
    """Where the game stands after each event."""
    state = initial_state(game_id)
    for event in events:
        state = evolve(state, event)
        game = view(state, None, event.at, {})
        shown = ("status", "phase", "paused", "host", "turn", "deadline", "winner", "rematch")
        yield {name: game[name] for name in shown} | {
            name: [seat[name] for seat in game["seats"]]
            for name in ("kind", "dice", "away", "ready")
        }


def find_game(name, preset, wanted, tournament=None):
    rng = random.Random(name)
    for _ in range(ATTEMPTS):
        mode = rng.choice(["online", "computer", "pass_and_play"])
        mode = "online" if tournament else mode
        table = random_table(rng, mode, preset=preset, seats=3, dice=2, tournament=tournament)
        play_out(table, rng, meddling=0.3 if wanted else 0, absence=0.4 if wanted else 0)
        seen = set(types(table.events))
        rules = table.state.rules
        was_locked = any(event.data.get("locked") for event in table.events)
        shows_rules = was_locked == (rules.locked_face != "off") and (
            ("exact_called" in seen) == (rules.exact != "off")
        )
        if wanted <= seen and rules.preset == preset and shows_rules and len(table.events) < 80:
            return table
    raise SystemExit(f"None of {ATTEMPTS} random games had all of those events.")


def main(arguments=None, folder=FOLDER):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name")
    parser.add_argument("--preset", choices=PRESETS, default="basic")
    parser.add_argument("--with", dest="wanted", nargs="+", choices=EVENT_TYPES, default=[])
    parser.add_argument("--tournament", metavar="ID", help="make it a table of this tournament")
    options = parser.parse_args(arguments)
    path = folder / f"{options.name}.json"
    if path.exists():
        raise SystemExit(f"{path} exists, and a frozen history never changes. Choose another name.")

    table = find_game(options.name, options.preset, set(options.wanted), options.tournament)
    events = ",\n".join(json.dumps(event.as_dict()) for event in table.events)
    standings = ",\n".join(map(json.dumps, outcomes(table.state.id, table.events)))
    path.write_text(
        f'{{"game": "{table.state.id}",\n"events": [\n{events}\n],\n'
        f'"outcomes": [\n{standings}\n]}}\n'
    )
    print(f"Wrote {path}: {len(table.events)} events.")


if __name__ == "__main__":
    main()
