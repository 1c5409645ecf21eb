import pgtrigger.compiler
import pgtrigger.migrations
from django.db import migrations, models

# Ratings start at the end of the feed: each past game has been counted, or has a `FoldRequest`
# that is still served. The new trigger's lock keeps running games from ending until this commits.
BACKFILL = """
    INSERT INTO games_feedentry (position, game_id, version, status)
    SELECT row_number() OVER (ORDER BY at, game_id, version), game_id, version,
        replace(type, 'game_', '')
    FROM games_event WHERE type IN ('game_finished', 'game_abandoned', 'game_voided')
"""
START_AT_END = """
    INSERT INTO games_feedposition (consumer, position)
    SELECT 'standings', count(*) FROM games_feedentry
"""
REQUEST_UNREAD = """
    INSERT INTO games_foldrequest (game_id, finished_at)
    SELECT game_id, finished_at FROM games_feedentry JOIN games_game AS game ON game.id = game_id
    WHERE position IS NULL OR position > coalesce(
        (SELECT position FROM games_feedposition WHERE consumer = 'standings'), 0
    )
"""


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_ratings_and_statistics"),
    ]

    operations = [
        migrations.CreateModel(
            name="FeedEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.BigIntegerField(
                        help_text="Given after the entry has been committed.",
                        null=True,
                        unique=True,
                    ),
                ),
                ("game_id", models.UUIDField(db_index=True)),
                (
                    "version",
                    models.PositiveIntegerField(help_text="Of the event that ended the game."),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("finished", "Finished"),
                            ("abandoned", "Abandoned"),
                            ("voided", "Voided"),
                        ],
                        max_length=16,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="FeedPosition",
            fields=[
                ("consumer", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("position", models.BigIntegerField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        pgtrigger.migrations.RemoveTrigger(
            model_name="game",
            name="request_fold",
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="storedevent",
            trigger=pgtrigger.compiler.Trigger(
                name="add_to_feed",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    condition="WHEN (NEW.type IN ('game_finished', 'game_abandoned', 'game_voided'))",  # noqa: E501
                    func="\n            INSERT INTO games_feedentry (game_id, version, status)\n            VALUES (NEW.game_id, NEW.version, replace(NEW.type, 'game_', ''));\n            RETURN NULL;\n        ",  # noqa: E501
                    hash="d72b4c60c302b7b8a65b17186288e64c316174a7",
                    operation="INSERT",
                    pgid="pgtrigger_add_to_feed_9f86b",
                    table="games_event",
                    when="AFTER",
                ),
            ),
        ),
        migrations.RunSQL([BACKFILL, START_AT_END], reverse_sql=[REQUEST_UNREAD]),
    ]
