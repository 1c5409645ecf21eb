"""Finding players: by name, or among those whom a user has lately played."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from django.db.models import CharField, Exists, Func, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Length, StrIndex

from accounts import bots
from accounts.models import Ban, User
from games.engine.shapes import Id
from games.models import Player
from games.models.people import Block, Follow
from games.models.ratings import Rating

RECENT_GAMES = 50
RECENT_OPPONENTS = 20


class Person(TypedDict):
    """A player, and what they are to the caller."""

    id: Id
    name: str
    guest: bool
    bot: bool
    online: Annotated[bool | None, "Whether a bot's program is running. Null for a person."]
    rating: Annotated[int | None, "Null until a rated game."]
    following: Annotated[bool, "You follow them."]
    blocked: Annotated[bool, "You block them."]


class Folded(Func):
    """Text without its case, width or accents."""

    template = (
        r"lower(regexp_replace(normalize(%(expressions)s, NFKD), '[\u0300-\u036f]', '', 'g'))"
    )
    output_field = CharField()


def able_to_play() -> QuerySet[User]:
    """Everyone but the erased and the banned."""
    bans = Ban.objects.in_force().covering(OuterRef("pk"), OuterRef("owner"))
    return User.objects.filter(~Exists(bans), is_active=True)


def search(text: str) -> QuerySet[User]:
    """Registered players and bots with this in their name: the whole name first, then its start.

    Usernames are not searched, since they are private.
    """
    # An operator's name is made from their username, and is no business of players until they play.
    is_public = Q(is_staff=False) | Exists(Player.objects.filter(user=OuterRef("pk")))
    return (
        able_to_play()
        .filter(is_public, guest=False)
        .alias(position=StrIndex(Folded("name"), Folded(Value(text))))
        .filter(position__gt=0)
        .order_by("position", Length("name"), "created_at", "id")
    )


def recent_opponents(user: User) -> list[User]:
    """The people in the user's latest online games, newest first, without those they block."""
    played = user.played.filter(game__mode="online").exclude(game__status="lobby")
    games = played.order_by("-created_at").values("game_id")[:RECENT_GAMES]
    seats = Player.objects.filter(game__in=games, user__in=able_to_play()).exclude(user=user)
    seats = seats.exclude(user__in=Block.objects.filter(user=user).values("other"))
    met = (seat.user for seat in seats.select_related("user").order_by("-created_at", "seat"))
    return list(dict.fromkeys(met))[:RECENT_OPPONENTS]


def described(reader: User, users: Sequence[User]) -> list[Person]:
    followed, blocked = (
        set(model.objects.filter(user=reader, other__in=users).values_list("other", flat=True))
        for model in (Follow, Block)
    )
    ratings = dict(Rating.objects.filter(user__in=users).values_list("user", "rating"))
    programs = User.objects.filter(id__in=[user.id for user in users if user.is_bot])
    online = dict(bots.with_presence(programs).values_list("id", "online"))
    return [
        {
            "id": str(user.id),
            "name": user.name,
            "guest": user.guest,
            "bot": user.is_bot,
            "online": online.get(user.id),
            "rating": ratings.get(user.id),
            "following": user.id in followed,
            "blocked": user.id in blocked,
        }
        for user in users
    ]
