from contextlib import suppress
from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

from games.engine import Event, initial_state, next_due, replay
from games.engine.events import BadEvent

CLOCKS = """
    UPDATE games_game SET turn_seconds = seconds::int FROM (
        SELECT DISTINCT ON (game_id) game_id, data #>> '{setup,turn_seconds}' AS seconds
        FROM games_event WHERE type IN ('game_created', 'setup_changed')
        ORDER BY game_id, version DESC
    ) AS last_setup WHERE id = game_id AND seconds ~ '^[0-9]{1,9}$'
"""


def fill_live_games(apps: Any, schema_editor: Any) -> None:
    games, events, held_seats = (
        apps.get_model("games", name).objects for name in ("Game", "StoredEvent", "HeldSeat")
    )
    # Checks that are still pending would block the indexes, which Django makes last.
    schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")
    for game_id in games.filter(status__in=["lobby", "playing"]).values_list("id", flat=True):
        rows = events.filter(game_id=game_id).order_by("version").values_list(*Event._fields)
        with suppress(BadEvent):  # Nobody can move in a damaged game, and `audit` reports it.
            state = replay(initial_state(str(game_id)), [Event(*row) for row in rows])
            for seat in state.seats:
                if seat.held_for:
                    held_seats.create(
                        game_id=game_id, user_id=seat.held_for, invited_by=seat.invited_by
                    )
            if state.turn is not None:
                due = next_due(state)
                games.filter(id=game_id).update(
                    turn=state.turn,
                    turn_user=None if state.paused else state.seats[state.turn].user,
                    turn_version=state.play_version,
                    deadline=due.at if due and due.work == "timeout" else None,
                )
    schema_editor.execute("SET CONSTRAINTS ALL DEFERRED")


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_text_and_retries"),
        ("games", "0009_people"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="HeldSeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "invited_by",
                    models.UUIDField(db_index=True, help_text="Null for a rematch.", null=True),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("turn", "Turn"),
                            ("reminder", "Reminder"),
                            ("invitation", "Invitation"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "cause",
                    models.PositiveIntegerField(
                        help_text="The turn's version; 0 for an invitation."
                    ),
                ),
                (
                    "send_at",
                    models.DateTimeField(help_text="Null once it is sent, or needless.", null=True),
                ),
                ("attempts", models.PositiveSmallIntegerField(db_default=0)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="PushKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("private_key", models.TextField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="PushSubscription",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("endpoint", models.TextField(unique=True)),
                ("p256dh", models.CharField(max_length=87)),
                ("auth", models.CharField(max_length=22)),
                ("language", models.CharField(max_length=16)),
                ("site", models.TextField(help_text="The host that the browser knows us by.")),
                ("updated_at", models.DateTimeField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="game",
            name="deadline",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="turn",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="turn_seconds",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="turn_user",
            field=models.UUIDField(help_text="Who may move now. Nobody while paused.", null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="turn_version",
            field=models.PositiveIntegerField(help_text="Where this turn began.", null=True),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("turn_user__isnull", False)),
                fields=["turn_user"],
                name="game_turn",
            ),
        ),
        migrations.AddField(
            model_name="heldseat",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="held_seats",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="heldseat",
            name="user",
            field=models.ForeignKey(
                db_constraint=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="held_seats",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="game",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="pushsubscription",
            name="token",
            field=models.ForeignKey(
                db_constraint=False,
                on_delete=django.db.models.deletion.CASCADE,
                to="accounts.token",
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="subscription",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                to="games.pushsubscription",
            ),
        ),
        migrations.AddConstraint(
            model_name="heldseat",
            constraint=models.UniqueConstraint(fields=("game", "user"), name="one_seat_held"),
        ),
        migrations.AddIndex(
            model_name="notice",
            index=models.Index(
                condition=models.Q(("send_at__isnull", False)),
                fields=["send_at"],
                name="notice_unsent",
            ),
        ),
        migrations.AddConstraint(
            model_name="notice",
            constraint=models.UniqueConstraint(
                fields=("subscription", "game", "kind"), name="notice_once"
            ),
        ),
        migrations.RunSQL(CLOCKS, migrations.RunSQL.noop),
        migrations.RunPython(fill_live_games, migrations.RunPython.noop),
    ]
