"""The command line of `liarsdice arena`."""

import argparse
import contextlib
from collections.abc import Callable
from dataclasses import replace

from games.engine import OPTIONS, PRESETS, Refusal, Setup
from games.engine.table.setup import MAX_DICE, MAX_LIVES, MAX_SEATS, MIN_DICE, MIN_LIVES, MIN_SEATS


def parse(argv: list[str]) -> tuple[argparse.Namespace, Setup]:
    """The options, and the game that they describe. Bad ones end the program with status 2."""
    parser = _parser()
    options = parser.parse_args(argv)
    changes = dict(options.rule)
    lives = changes.pop("lives", None)
    try:
        rules = replace(PRESETS[options.preset], **changes)
    except Refusal as refusal:
        parser.error(f"argument --rule: with the preset {options.preset}, {refusal}")
    setup = Setup(dice=options.dice, rules=rules)
    if lives and rules.penalty != "life":
        parser.error("argument --rule: lives needs penalty=life, or a preset that has it")
    return options, setup._replace(lives=lives or setup.lives)


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    wanted = f"from {least} to {most}" if most else f"of at least {least}"

    def parse(text: str) -> int:
        with contextlib.suppress(ValueError):
            if least <= int(text) <= (most or int(text)):
                return int(text)
        raise argparse.ArgumentTypeError(f"give a whole number {wanted}, not {text!r}")

    return parse


def _players(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",") if name.strip()]
    if not MIN_SEATS <= len(names) <= MAX_SEATS:
        raise argparse.ArgumentTypeError(f"name {MIN_SEATS} to {MAX_SEATS} players, with commas")
    return names


def _name(text: str) -> str:
    """`Wild Ones` and `wild-ones` are `wild_ones`."""
    return "_".join(text.lower().replace("-", " ").split())


def _rule(text: str) -> tuple[str, str | int]:
    typed_name, equals, typed_value = text.partition("=")
    name, value = _name(typed_name), _name(typed_value)
    if not equals:
        raise argparse.ArgumentTypeError(f"give NAME=VALUE, such as penalty=life, not {text!r}")
    if name == "lives":
        return name, whole_number(MIN_LIVES, MAX_LIVES)(typed_value)
    if name not in OPTIONS:
        names = ", ".join([*OPTIONS, "lives"])
        raise argparse.ArgumentTypeError(f"there is no rule {typed_name!r}; choose from {names}")
    if value not in OPTIONS[name]:
        values = ", ".join(OPTIONS[name])
        raise argparse.ArgumentTypeError(f"{name} is one of {values}, not {typed_value!r}")
    return name, value


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="liarsdice arena", description="Play games in memory, with seats rotated."
    )
    add = parser.add_argument
    add(
        "--players",
        type=_players,
        required=True,
        metavar="A,B[,...]",
        help="each is easy, normal, hard or FILE.py:function, which turns a game view into a move",
    )
    add("--preset", type=_name, choices=list(PRESETS), default="basic", help="default: basic")
    add(
        "--rule",
        type=_rule,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"changes the preset, and may be repeated; NAME is {', '.join(OPTIONS)} or lives",
    )
    add("--dice", type=whole_number(MIN_DICE, MAX_DICE), default=5, help="for each seat (5)")
    add("--games", type=whole_number(1), default=200, help="how many to play (200)")
    add("--seed", type=whole_number(0), help="makes the run repeatable")
    add("--json", action="store_true", help="print the results as JSON")
    return parser
