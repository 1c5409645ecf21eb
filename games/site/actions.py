"""What a superuser does to the whole site. Like a moderator's actions, each is logged."""

from django.db import transaction
from django.template.defaultfilters import pluralize

from accounts.models import User
from games.models.site import Site
from games.moderation import log, names
from games.moderation.permissions import Action, require


@transaction.atomic
def announce(operator: User, reason: str, announcement: str) -> None:
    """Have every client show this. A blank one takes the last down."""
    _allow(operator, Action.ANNOUNCE, reason, announcement or "Taken down")
    Site.write(announcement=announcement)


@transaction.atomic
def accept_games(operator: User, reason: str, accepting: bool) -> None:
    _allow(operator, Action.ALLOW_GAMES if accepting else Action.STOP_GAMES, reason)
    Site.write(accepting_games=accepting)


@transaction.atomic
def set_operator(
    operator: User, reason: str, operator_name: str, operator_contact: str, terms: str
) -> None:
    _allow(operator, Action.SET_OPERATOR, reason)
    Site.write(operator_name=operator_name, operator_contact=operator_contact, terms=terms)


def set_words(operator: User, reason: str, words: list[str]) -> None:
    with transaction.atomic():
        count = f"{len(words):,} entr{pluralize(len(words), 'y,ies')}"
        _allow(operator, Action.SET_WORDS, reason, count)
        names.replace_list(words)
    names.screen_some()  # A small site is done at once. A worker does the rest.


def _allow(operator: User, action: Action, reason: str, detail: str = "") -> None:
    require(operator, action)
    log.record(operator, action, reason, detail=detail)
