"""Bot accounts: users that a registered player owns, each with a token and no password."""

from datetime import timedelta
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.db.models.functions import Now
from django.utils.translation import gettext_noop as _

from accounts import services, tokens
from accounts.errors import AccountError
from accounts.models import Ban, Token, User
from accounts.services import Session

MAX_BOTS = 10
# A request or an open stream records a token's use about once a minute.
ONLINE_FOR = tokens.USE_RESOLUTION + timedelta(seconds=30)


class BotRefused(AccountError):
    pass


class OwnerNotRegistered(BotRefused):
    message = _("Only a registered player can have bots. Register first.")


class TooManyBots(BotRefused):
    message = _("You have ten bots, which is the limit. Delete one first.")


class BotIsBanned(BotRefused):
    message = _("One of your bots is banned, so you cannot make another or delete that one.")


class BotNameIsLocked(BotRefused):
    message = _("A moderator reset this bot's name. Until they unlock it, you cannot delete it.")


def of(owner: User) -> QuerySet[User]:
    return owner.bots.filter(erased_at=None)


def made_with(owner: User, key: str) -> User | None:
    """The bot that a request with this Idempotency-Key made."""
    return of(owner).filter(registration_key=tokens.digest(key)).first() if key else None


@transaction.atomic
def create(owner: User, name: str, key: str = "") -> Session:
    """A repeat with the same `key` gives the same bot, with a new token."""
    services.hold(owner.id)  # So that requests sent together cannot all pass the limit.
    if owner.guest:
        raise OwnerNotRegistered
    if bot := made_with(owner, key):
        return replace_token(bot)
    if Ban.objects.in_force().filter(user__owner=owner).exists():
        raise BotIsBanned
    if of(owner).count() >= MAX_BOTS:
        raise TooManyBots
    bot = User.objects.create(
        owner=owner,
        guest=False,
        password=make_password(None),
        registration_key=key and tokens.digest(key),
    )
    services.rename(bot, name)
    return replace_token(bot)


@transaction.atomic
def replace_token(bot: User) -> Session:
    """End the bot's token, and give it a new one."""
    User.objects.select_for_update(no_key=True).get(id=bot.id)  # Or two tokens could survive.
    bot.tokens.all().delete()
    key = tokens.issue(bot)
    # Dated back, so that the bot is online from its first request, and not from now.
    bot.tokens.update(last_used_at=F("created_at") - 2 * ONLINE_FOR)
    return Session(key, bot)


def delete(bot: User) -> None:
    if Ban.objects.in_force().filter(user=bot).exists():  # Erasing it would lift the ban.
        raise BotIsBanned
    if bot.name_locked:
        raise BotNameIsLocked
    services.erase(bot)


def with_presence(bots: QuerySet[User]) -> QuerySet[Any]:
    """Adds `online`: whether the bot's program is running, and may play."""
    in_use = Token.objects.filter(user=OuterRef("id"), last_used_at__gt=Now() - ONLINE_FOR)
    banned = Ban.objects.in_force().covering(OuterRef("id"), OuterRef("owner"))
    return bots.annotate(online=Exists(in_use) & ~Exists(banned))


def locked(owner: User) -> list[User]:
    """The owner's bots, none of which can take a seat until this transaction ends."""
    return list(of(owner).order_by("id").select_for_update(no_key=True))


def on_erasing(user: User, **_: Any) -> None:
    """Receives `signals.erasing`. Bots go with their owner."""
    for bot in locked(user):
        services.erase(bot)
