"""What a push says. It is made from a game's summary, which holds no dice."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta
from typing import NamedTuple, TypedDict

from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.names import names_of
from games.engine.table.clocks import LOBBY_LIFE
from games.engine.table.setup import MAX_LIVE_TURN_SECONDS
from games.models import HeldSeat
from games.models.push import Notice

SLOW_INVITATION_LIFE = timedelta(days=7)


class Payload(TypedDict):
    """What frontend/src/inbox/service-worker.js shows."""

    kind: str
    game: str
    url: str
    lang: str
    title: str
    body: str


class Message(NamedTuple):
    notice: Notice
    payload: Payload
    life: timedelta  # How long the push service should keep it for a device that is offline.


def compose(notices: Sequence[Notice]) -> Iterator[Message]:
    """A message for each notice whose cause still stands."""
    held = HeldSeat.objects.filter(game__in=[notice.game_id for notice in notices])
    inviters = {(seat.game_id, seat.user_id): seat.invited_by for seat in held}
    seated = {seat["user"] for notice in notices for seat in notice.game.seats if seat["user"]}
    names = names_of(seated | {str(user) for user in inviters.values() if user})
    for notice in notices:
        game, user = notice.game, notice.subscription.token.user_id
        if notice.kind == Notice.Kind.INVITATION:
            if (game.id, user) not in inviters:
                continue
            is_slow = (game.turn_seconds or 0) > MAX_LIVE_TURN_SECONDS
            life = SLOW_INVITATION_LIFE if is_slow else LOBBY_LIFE
        elif game.deadline and (game.turn_user, game.turn_version) == (user, notice.cause):
            life = game.deadline - timezone.now()
        else:
            continue
        inviter = names.get(str(inviters.get((game.id, user))))
        if life > timedelta():
            yield Message(notice, _payload(notice, inviter, names), life)


def _payload(notice: Notice, inviter: str | None, names: Mapping[str, str]) -> Payload:
    language, reader = notice.subscription.language, str(notice.subscription.token.user_id)
    with translation.override(language):
        others = [
            (_("[Bot] {name}") if seat.get("bot") else "{name}").format(name=names[seat["user"]])
            for seat in notice.game.seats
            if seat["user"] not in (None, reader)
        ]
        company = _("Liar's Dice with {names}").format(names=_(", ").join(others))
        return {
            "kind": notice.kind,
            "game": str(notice.game_id),
            "url": f"/g/{notice.game_id}",
            "lang": language,
            "title": _title(notice.kind, inviter),
            "body": company if others else _("Liar's Dice against the computer"),
        }


def _title(kind: str, inviter: str | None) -> str:
    if kind == Notice.Kind.TURN:
        return _("Your turn")
    if kind == Notice.Kind.REMINDER:
        return _("Your turn, and time is running out")
    return _("{name} invites you to play").format(name=inviter) if inviter else _("A rematch?")
