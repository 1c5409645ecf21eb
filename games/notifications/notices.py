"""Which pushes are owed.

Workers find the causes in the projections, so a move does no work for them. Each notice then
waits a moment, in which a web process drops it if its player is looking.
"""

from collections.abc import Container
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from accounts.models import Token
from games.engine.state import LIVE_STATUSES
from games.engine.table.setup import MAX_LIVE_TURN_SECONDS
from games.models import Game
from games.models.push import Notice, PushSubscription

GRACE = timedelta(seconds=2)  # Two of the stream hub's polls.
REMINDER_SHARE = 0.25  # Of a slow game's clock: how much is left when the reminder comes.
MOST_ATTEMPTS = 3

# Only a running clock makes a turn a cause. `due_at` is then the deadline, and has an index.
# The anti-join spares known causes a write, and the conflict clause settles a race of workers.
_GATHER = f"""
    WITH causes AS (
        SELECT turn_user AS user_id, id AS game_id, turn_version AS cause, CASE
            WHEN turn_seconds > {MAX_LIVE_TURN_SECONDS}
                AND deadline <= %(now)s + turn_seconds * interval '{REMINDER_SHARE} seconds'
            THEN '{Notice.Kind.REMINDER}' ELSE '{Notice.Kind.TURN}' END AS kind
        FROM games_game WHERE due_at > %(now)s AND deadline IS NOT NULL
        UNION ALL
        SELECT user_id, game_id, 0, '{Notice.Kind.INVITATION}' FROM games_heldseat
    )
    INSERT INTO games_notice AS old (subscription_id, game_id, kind, cause, send_at)
    SELECT browser.id, game_id, kind, cause, %(send_at)s FROM causes
    JOIN accounts_token AS token USING (user_id)
    JOIN games_pushsubscription AS browser ON browser.token_id = token.digest
    WHERE NOT EXISTS (
        SELECT FROM games_notice AS known
        WHERE (known.subscription_id, known.game_id, known.kind, known.cause)
            = (browser.id, causes.game_id, causes.kind, causes.cause)
    )
    ORDER BY 1, 2, 3
    ON CONFLICT (subscription_id, game_id, kind) DO UPDATE
    SET cause = excluded.cause, send_at = excluded.send_at, attempts = 0
    WHERE old.cause < excluded.cause
"""


def gather() -> None:
    """Make a notice of each new cause, for each of its player's browsers."""
    now = timezone.now()
    with connection.cursor() as cursor:
        cursor.execute(_GATHER, {"now": now, "send_at": now + GRACE})


def drop_seen(looking: Container[tuple[str, str]]) -> None:
    """Drop the notices of players who are looking. Each pair is a user and what they follow: a
    game's id, or their own for their inbox."""
    unsent = Notice.objects.filter(send_at__isnull=False)
    seen = [
        notice
        for notice, user, game in unsent.values_list("id", "subscription__token__user", "game")
        if (str(user), str(game)) in looking or (str(user), str(user)) in looking
    ]
    if seen:
        with transaction.atomic():
            free = unsent.filter(id__in=seen).select_for_update(skip_locked=True)
            Notice.objects.filter(id__in=free.values("id")).update(send_at=None)


@transaction.atomic
def take(most: int) -> list[Notice]:
    """The notices that are due. They count as sent from now on, so none can go out twice."""
    due = Notice.objects.filter(send_at__lte=timezone.now()).order_by("send_at")
    due = due.select_related("game", "subscription__token")
    notices = list(due.select_for_update(of=["self"], skip_locked=True)[:most])
    taken = Notice.objects.filter(id__in=[notice.id for notice in notices])
    taken.update(send_at=None, attempts=F("attempts") + 1)
    return notices


def put_back(notice: Notice, wait: timedelta) -> None:
    """Try again later, for a push that its service has refused for now."""
    same = Notice.objects.filter(id=notice.id, cause=notice.cause, attempts__lt=MOST_ATTEMPTS)
    same.update(send_at=timezone.now() + wait)


def clean_up() -> None:
    """Delete the notices of games that are over, and rows that were added during a logout."""
    PushSubscription.objects.filter(~Exists(Token.objects.filter(pk=OuterRef("token_id")))).delete()
    live = Game.objects.filter(id=OuterRef("game_id"), status__in=LIVE_STATUSES)
    browser = PushSubscription.objects.filter(id=OuterRef("subscription_id"))
    Notice.objects.filter(~Exists(live) | ~Exists(browser)).delete()
