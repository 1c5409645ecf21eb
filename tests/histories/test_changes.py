"""The recipes in CONTRIBUTING.md, applied to a copy of the engine. Old games must not notice."""

import json

import pytest

from games.engine import Event
from games.engine.integrity import BadHistory, check_history
from games.engine.rules.options import RULES_VERSION
from tests.histories.later_release import LaterRelease

NEXT = RULES_VERSION + 1
PRINT_GAME = "print(json.dumps([event.as_dict() for event in play({})[1]]))"


@pytest.fixture
def release(tmp_path):
    return LaterRelease(tmp_path)


def new_game(release, rules=""):
    return json.loads(release.run(PRINT_GAME.format(rules)))


def data_of(events, event_type):
    return next(event["data"] for event in events if event["type"] == event_type)


def raise_the_rules_version(release):
    release.edit("rules/options.py", f"RULES_VERSION = {RULES_VERSION}", f"RULES_VERSION = {NEXT}")


def test_a_new_option_changes_only_the_games_that_choose_it(release):
    before = new_game(release)
    raise_the_rules_version(release)
    last = '    next_opener: NextOpener = option("loser"'
    added = f'    stakes: Literal["single", "double"] = option("single", since={NEXT})\n'
    release.edit("rules/options.py", last, added + last)
    release.edit(
        "rules/rulings.py",
        "    candidates = _next_openers",
        '    changes = [n * (1 + (state.rules.stakes == "double")) for n in changes]\n'
        "    candidates = _next_openers",
    )
    assert new_game(release) == before

    doubled = new_game(release, "stakes='double'")
    assert data_of(doubled, "game_started")["rules_version"] == NEXT
    assert data_of(doubled, "game_started")["rules"]["stakes"] == "double"
    assert data_of(doubled, "dice_revealed")["changes"] == [-2, 0, 0]
    outcome = json.loads(release.run("print(json.dumps(outcomes_of(play(stakes='double')[1])))"))
    assert (outcome[0]["losses"], outcome[0]["out"]) == ([{"seat": 0, "dice": 2, "lives": 0}], [0])


def test_a_new_value_raises_the_version_of_the_games_that_choose_it(release):
    before = new_game(release)
    raise_the_rules_version(release)
    release.edit("rules/options.py", 'Exact = Literal["off",', 'Exact = Literal["off", "free",')
    release.edit("rules/options.py", 'Exact = option("off"', f'Exact = option("off", free={NEXT}')
    assert new_game(release) == before
    assert data_of(new_game(release, "exact='free'"), "game_started")["rules_version"] == NEXT


def test_a_changed_ruling_applies_to_new_games_alone(release):
    assert data_of(new_game(release), "dice_revealed")["next_opener"] == 0
    raise_the_rules_version(release)
    release.edit(
        "rules/versions.py",
        "def version_for_new_game",
        "from dataclasses import replace\n"
        "def reveal(state): return replace(rulings.reveal(state), next_opener=state.turn)\n"
        f"RULEBOOKS[{NEXT}] = RULEBOOKS[1]._replace(reveal=reveal)\n"
        "def version_for_new_game",
    )
    events = new_game(release)
    assert data_of(events, "game_started")["rules_version"] == NEXT
    assert data_of(events, "dice_revealed")["next_opener"] == 1

    with pytest.raises(BadHistory, match=f"rules version {NEXT} is unknown to this release"):
        check_history("game", map(Event.from_dict, events))


def test_an_old_schema_is_upgraded_after_its_hash_is_checked(release):
    release.edit(
        "events/play.py",
        'class OpenerRolled(Ruling, type="opener_rolled", schema=1):',
        """class RoundStartedV1(Ruling, type="round_started", schema=1):
    round: int
    opener: int
    locked: bool
    wild: bool
    hands: list[list[int]]

    def upgraded(self):
        return RoundStarted(**self.data, dice=sum(map(len, self.hands)))


class OpenerRolled(Ruling, type="opener_rolled", schema=1):""",
    )
    started = 'class RoundStarted(Ruling, type="round_started", schema={}):'
    release.edit("events/play.py", started.format(1), started.format(2))
    opener = "    opener: Public[SeatNumber]\n"
    release.edit("events/play.py", opener, opener + "    dice: Public[int]\n")
    release.edit(
        "rules/rulings.py", "RoundStarted(round", "RoundStarted(dice=state.dice_in_play, round"
    )

    [deal] = [event for event in new_game(release) if event["type"] == "round_started"]
    assert (deal["schema"], deal["data"]["dice"]) == (2, 6)

    # An old game that is still being played shows the new form, with its hands hidden.
    shown = release.run(
        "history = next(h for h in HISTORIES if h['game'].startswith('4f830b3e'))\n"
        "events = [Event.from_dict(event) for event in history['events'][:5]]\n"
        "print(json.dumps(public_events(replay(initial_state(history['game']), events), events)))"
    )
    [deal] = [event for event in json.loads(shown) if event["type"] == "round_started"]
    assert (deal["schema"], deal["data"]["dice"]) == (2, 6)
    assert "hands" not in deal["data"]


def test_a_new_field_with_a_default_changes_no_stored_bytes(release):
    before = new_game(release)
    last = "    next_opener: Public[SeatNumber]\n"
    release.edit("events/play.py", last, last + "    toast: Public[bool] = False\n")
    assert new_game(release) == before


def test_a_new_field_of_the_reveal_is_hidden_in_the_view_too(release):
    last = "    next_opener: Public[SeatNumber]\n"
    release.edit("events/play.py", last, last + "    aside: str | None = None\n")
    aside = 'aside="whispered" if state.id == "game" else None'
    release.edit("rules/rulings.py", "count=count,", f"count=count, {aside},")
    stored, *shown = release.run(
        "state, events = play()\n"
        "print(events[-1].data)\n"
        "print(public_events(state, events))\n"
        "print(view(state, None, state.updated_at, {}))"
    ).splitlines()
    assert "whispered" in stored
    assert ["next_opener" in each and "whispered" not in each for each in shown] == [True, True]
