"""Translating between the guests that a game's events name and the accounts that they joined.

The engine always works with the ids in the events, so a game verifies without the database. The
store translates commands on their way in and states on their way out.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from games.engine import State, commands
from games.models import MergedGuest

Pairs = tuple[tuple[str, str], ...]  # Each guest's id, with the account's.


def in_games(game_ids: Collection[str]) -> Mapping[str, Pairs]:
    """The pairs of each of these games, for a caller who replays their events itself."""
    found: defaultdict[str, Pairs] = defaultdict(tuple)
    for row in MergedGuest.objects.filter(game_id__in=game_ids).order_by("guest_id"):
        found[str(row.game_id)] += ((str(row.guest_id), str(row.account_id)),)
    return found


def as_accounts(state: State, pairs: Pairs = ()) -> State:
    """The state with each merged guest's id, its own and those in `pairs`, as the account's."""
    accounts = dict(state.merged_guests + pairs)
    if not accounts:
        return state
    seats = tuple(
        seat._replace(
            user=_renamed(seat.user, accounts),
            held_for=_renamed(seat.held_for, accounts),
            invited_by=_renamed(seat.invited_by, accounts),
        )
        for seat in state.seats
    )
    state = state._replace(
        seats=seats,
        players=_renamed(state.players, accounts),
        invited=_renamed(state.invited, accounts),
        merged_guests=tuple(sorted(accounts.items())),
    )
    # The account may have been removed from the room before its guest sat down.
    return state._replace(kicked=_renamed(state.kicked, accounts).difference(state.people))


def as_guests(state: State, command: commands.Command) -> commands.Command:
    """The command with each account's id as that of its guest in this game."""
    if not state.merged_guests:
        return command
    # An account may have had several guests in one lobby. The one with a seat wins.
    pairs = sorted(state.merged_guests, key=lambda pair: pair[0] in state.people)
    guests = {account: guest for guest, account in pairs}
    # Any field may hold users. Only a seed is free text, and could hold an id without meaning one.
    fields = {name: value for name, value in vars(command).items() if name != "seed"}
    return replace(command, **{name: _renamed(value, guests) for name, value in fields.items()})


def _renamed(value: Any, ids: Mapping[str, str]) -> Any:
    if type(value) in (tuple, frozenset):
        return type(value)(_renamed(each, ids) for each in value)
    return ids.get(value, value) if isinstance(value, str) else value
