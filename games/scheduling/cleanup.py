"""Deleting expired tokens, keys and presence, and idle guests. Games and events always stay."""

from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts import services as accounts
from accounts.models import Ban, Token, User
from games.engine.table.clocks import LOBBY_LIFE
from games.models import HeldSeat, IdempotencyKey, Player, Presence
from games.models.moderation import ModerationEntry, Report
from games.models.tournaments import Member

IDEMPOTENCY_KEY_LIFE = timedelta(days=1)
IDLE_GUEST_LIFE = timedelta(days=30)
_GUESTS_AT_ONCE = 5_000
_KEYS_AT_ONCE = 20_000  # Few enough to delete well within the deadline of a query.


def clean_up() -> None:
    now = timezone.now()
    accounts.delete_expired_tokens()
    old_keys = IdempotencyKey.objects.filter(created_at__lt=now - IDEMPOTENCY_KEY_LIFE)
    while IdempotencyKey.objects.filter(pk__in=old_keys.values("pk")[:_KEYS_AT_ONCE]).delete()[0]:
        pass
    Presence.objects.filter(seen_at__lt=now - LOBBY_LIFE).delete()

    cutoff = now - IDLE_GUEST_LIFE
    never_played = User.objects.filter(
        ~Exists(Player.objects.filter(user=OuterRef("pk"))),
        # A slow lobby or a tournament may wait for longer than an idle guest lasts.
        ~Exists(HeldSeat.objects.filter(user=OuterRef("pk"))),
        ~Exists(Member.objects.filter(user=OuterRef("pk"))),
        ~Exists(Token.objects.filter(user=OuterRef("pk"), last_used_at__gte=cutoff)),
        ~Exists(Ban.objects.filter(user=OuterRef("pk"))),
        ~Exists(Report.objects.filter(player=OuterRef("pk"))),
        ~Exists(Report.objects.filter(reporter=OuterRef("pk"))),
        ~Exists(ModerationEntry.objects.filter(player=OuterRef("pk"))),
        guest=True,
        merged_into=None,
        created_at__lt=cutoff,
    )
    User.objects.filter(pk__in=never_played.values("pk")[:_GUESTS_AT_ONCE]).delete()
