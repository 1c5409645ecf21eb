import django.db.models.deletion
import pgtrigger.compiler
import pgtrigger.migrations
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_site"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        blank=True, help_text="Blank unless they entered.", max_length=8
                    ),
                ),
                ("in_inbox", models.BooleanField()),
                (
                    "game_id",
                    models.UUIDField(help_text="Their table, until it has a result.", null=True),
                ),
                ("rank", models.PositiveSmallIntegerField(null=True)),
                ("points", models.FloatField(null=True)),
                ("wins", models.PositiveSmallIntegerField(null=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=288)),
                ("version", models.PositiveIntegerField()),
                ("code", models.CharField(max_length=6, unique=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("playing", "Playing"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                        ],
                        max_length=16,
                    ),
                ),
                ("round", models.PositiveSmallIntegerField()),
                ("rounds", models.PositiveSmallIntegerField()),
                ("players", models.PositiveSmallIntegerField()),
                (
                    "season",
                    models.UUIDField(
                        db_index=True, help_text="The id of the season's first night."
                    ),
                ),
                ("night", models.PositiveSmallIntegerField()),
                ("starts_at", models.DateTimeField(null=True)),
                ("created_at", models.DateTimeField(db_index=True)),
                ("due_at", models.DateTimeField(db_index=True, null=True)),
                (
                    "retry_at",
                    models.DateTimeField(
                        help_text="Set when due work could not be done.", null=True
                    ),
                ),
            ],
            options={
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="TournamentEvent",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "tournament_id",
                        "version",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("tournament_id", models.UUIDField()),
                ("version", models.PositiveIntegerField()),
                ("type", models.CharField(max_length=40)),
                ("schema", models.PositiveSmallIntegerField()),
                ("at", models.DateTimeField()),
                ("data", models.JSONField()),
                ("hash", models.CharField(max_length=64)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AlterModelOptions(
            name="moderationentry",
            options={
                "default_permissions": ("view",),
                "permissions": [
                    ("freeze_game", "Can freeze and unfreeze a game"),
                    ("hand_to_cpu", "Can hand a seat to a CPU"),
                    ("void_game", "Can void games"),
                    ("reset_name", "Can reset a player's name"),
                    ("reset_password", "Can reset a player's password"),
                    ("ban_player", "Can ban and unban a player"),
                    ("close_report", "Can resolve or dismiss a report"),
                    ("moderate_tournament", "Can cancel or rename a tournament"),
                ],
                "verbose_name": "moderation log entry",
                "verbose_name_plural": "moderation log entries",
            },
        ),
        migrations.AddField(
            model_name="game",
            name="tournament_id",
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name="moderationentry",
            name="tournament_id",
            field=models.UUIDField(db_index=True, null=True),
        ),
        migrations.AlterField(
            model_name="moderationentry",
            name="action",
            field=models.CharField(
                choices=[
                    ("freeze", "Froze a game"),
                    ("unfreeze", "Unfroze a game"),
                    ("hand_to_cpu", "Handed a seat to a CPU"),
                    ("void", "Voided a game"),
                    ("reset_name", "Reset a name"),
                    ("unlock_name", "Unlocked a name"),
                    ("reset_password", "Reset a password"),
                    ("ban", "Banned a player"),
                    ("unban", "Lifted a ban"),
                    ("resolve", "Resolved a report"),
                    ("dismiss", "Dismissed a report"),
                    ("set_access", "Changed access"),
                    ("erase", "Erased an account"),
                    ("export", "Exported a player's data"),
                    ("announce", "Changed the announcement"),
                    ("stop_games", "Stopped new games"),
                    ("allow_games", "Allowed new games"),
                    ("set_operator", "Changed the operator's details"),
                    ("set_words", "Changed the word list"),
                    ("cancel_tourney", "Cancelled a tournament"),
                    ("rename_tourney", "Renamed a tournament"),
                ],
                max_length=16,
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("tournament_id__isnull", False)),
                fields=["tournament_id", "status"],
                name="game_tournament",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="user",
            field=models.ForeignKey(
                db_constraint=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="organiser",
            field=models.ForeignKey(
                db_constraint=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="members",
                to="games.tournament",
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="tournamentevent",
            trigger=pgtrigger.compiler.Trigger(
                name="append_only",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    func="RAISE EXCEPTION 'The log of tournaments is append-only: % is refused', TG_OP;",  # noqa: E501
                    hash="3e8e92995d09f0523375f88f39c34d75eebe43f7",
                    level="STATEMENT",
                    operation="UPDATE OR DELETE OR TRUNCATE",
                    pgid="pgtrigger_append_only_4684d",
                    table="games_tournamentevent",
                    when="BEFORE",
                ),
            ),
        ),
        migrations.AddIndex(
            model_name="member",
            index=models.Index(
                condition=models.Q(("in_inbox", True)), fields=["user"], name="member_inbox"
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("tournament", "user"), name="member_once"),
        ),
        # No game that ended before now was in a tournament.
        migrations.RunSQL(
            """
            INSERT INTO games_feedposition (consumer, position)
            SELECT 'tournaments', max(position) FROM games_feedentry HAVING max(position) > 0
            """,
            "DELETE FROM games_feedposition WHERE consumer = 'tournaments'",
        ),
    ]
