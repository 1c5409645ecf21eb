"""Projections for lists and searches. They can be rebuilt from events, and decide no move."""

from django.conf import settings
from django.db import models

from games.engine.rules.options import CUSTOM, PRESETS, Rules
from games.engine.state import LIVE_STATUSES, STATUSES
from games.engine.table.setup import MODES

RESULTS = ("won", "lost")


def _choices(*values: str) -> list[tuple[str, str]]:
    return [(value, value.replace("_", " ").capitalize()) for value in values]


class Game(models.Model):
    id = models.UUIDField(primary_key=True)
    version = models.PositiveIntegerField()
    mode = models.CharField(max_length=16, choices=_choices(*MODES))
    status = models.CharField(max_length=16, choices=_choices(*STATUSES))
    preset = models.CharField(max_length=16, choices=_choices(*PRESETS, CUSTOM))
    rules = models.JSONField()
    dice = models.PositiveSmallIntegerField()
    lives = models.PositiveSmallIntegerField(null=True, help_text="Only under `penalty: life`.")
    turn_seconds = models.PositiveIntegerField(null=True)
    seats = models.JSONField(help_text="Each seat's user id and CPU level, and who left it.")
    code = models.CharField(max_length=4, blank=True)
    listed = models.BooleanField()
    quick = models.BooleanField()
    tournament_id = models.UUIDField(null=True)
    joinable = models.BooleanField(help_text="An online lobby with a free seat.")
    frozen = models.BooleanField()
    rated = models.BooleanField()
    solo_rated = models.BooleanField(default=False, db_default=False)
    winner = models.PositiveSmallIntegerField(null=True)
    created_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, help_text="When the game ended, in any way.")
    merged_guests = models.JSONField(
        default=dict, db_default={}, help_text="Its `MergedGuest` rows, for an append to check."
    )

    # Whose turn it is. Every append sets these.
    turn = models.PositiveSmallIntegerField(null=True)
    turn_user = models.UUIDField(null=True, help_text="Who may move now. Nobody while paused.")
    turn_version = models.PositiveIntegerField(null=True, help_text="Where this turn began.")
    deadline = models.DateTimeField(null=True)

    # The due queue: when the game next needs a worker, and until when one has it to itself.
    due_at = models.DateTimeField(null=True)
    leased_until = models.DateTimeField(null=True)
    failures = models.PositiveSmallIntegerField(default=0)

    class Meta:
        default_permissions = ("view",)
        constraints = [
            models.UniqueConstraint(
                fields=["code"],
                condition=models.Q(status__in=LIVE_STATUSES) & ~models.Q(code=""),
                name="game_live_code_unique",
            )
        ]
        indexes = [
            models.Index(fields=["-created_at", "-id"], name="game_newest"),
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="game_due"
            ),
            models.Index(
                fields=["turn_user"], condition=models.Q(turn_user__isnull=False), name="game_turn"
            ),
            models.Index(
                fields=["created_at"],
                condition=models.Q(listed=True, joinable=True),
                name="game_open_rooms",
            ),
            models.Index(
                fields=["tournament_id", "status"],
                condition=models.Q(tournament_id__isnull=False),
                name="game_tournament",
            ),
        ]

    def __str__(self) -> str:
        return f"Game {self.id}"

    @property
    def all_rules(self) -> dict[str, str]:
        """`rules`, with the default of each newer option that is not stored."""
        return Rules(**self.rules).as_dict()


class Player(models.Model):
    """One user's part in one game. It stays after they leave a game that had started."""

    game = models.ForeignKey(Game, models.CASCADE, db_index=False, related_name="players")
    # No constraint: history outlives an account.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.DO_NOTHING,
        db_constraint=False,
        db_index=False,
        related_name="played",
    )
    seat = models.PositiveSmallIntegerField()
    seated = models.BooleanField(help_text="False once a CPU has taken the seat for good.")
    result = models.CharField(max_length=4, choices=_choices(*RESULTS), blank=True)
    created_at = models.DateTimeField(help_text="The game's, so that a history reads one index.")

    class Meta:
        default_permissions = ("view",)
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="player_once_a_game")]
        indexes = [models.Index(fields=["user", "-created_at", "-game"], name="player_history")]

    def __str__(self) -> str:
        return f"Seat {self.seat} of game {self.game_id}"


class HeldSeat(models.Model):
    """A lobby's seat that waits for one user: by invitation, for a rematch or in a tournament."""

    game = models.ForeignKey(Game, models.CASCADE, db_index=False, related_name="held_seats")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.DO_NOTHING, db_constraint=False, related_name="held_seats"
    )
    invited_by = models.UUIDField(null=True, db_index=True, help_text="Null for a rematch.")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_seat_held")]

    def __str__(self) -> str:
        return f"Seat held in game {self.game_id}"
