import django.db.models.deletion
import django.db.models.functions.datetime
from django.conf import settings
from django.db import migrations, models

# Games that are rated already keep their figures. They only come to say who has met whom.
MEETINGS = """
    INSERT INTO games_meeting (user_id, other_id, finished_at, game_id, worth)
    SELECT one.user_id, other.user_id, one.finished_at, game_id, 0
    FROM games_ratingchange AS one JOIN games_ratingchange AS other USING (game_id)
    WHERE one.user_id < other.user_id
"""
OPPONENTS = """
    WITH first_meetings AS (
        SELECT DISTINCT ON (user_id, other_id) * FROM games_meeting
        ORDER BY user_id, other_id, finished_at, game_id
    ), newly_met AS (
        SELECT game_id, unnest(ARRAY[user_id, other_id]) AS user_id FROM first_meetings
    ), so_far AS (
        SELECT game_id, user_id,
            count(newly_met.user_id) OVER (PARTITION BY user_id ORDER BY games) AS opponents
        FROM games_ratingchange LEFT JOIN newly_met USING (game_id, user_id)
    )
    UPDATE games_ratingchange AS change SET opponents = so_far.opponents FROM so_far
    WHERE (change.game_id, change.user_id) = (so_far.game_id, so_far.user_id)
"""
LATEST_OPPONENTS = """
    UPDATE games_rating AS rating SET opponents = change.opponents FROM games_ratingchange AS change
    WHERE (change.user_id, change.games) = (rating.user_id, rating.games)
"""


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_house_presets"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="FormerRating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rating", models.IntegerField()),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
                ("games", models.PositiveIntegerField(help_text="Rated games so far.")),
                (
                    "opponents",
                    models.PositiveIntegerField(
                        db_default=0, default=0, help_text="Different players met in those games."
                    ),
                ),
                (
                    "provisional",
                    models.GeneratedField(
                        db_persist=True,
                        expression=models.Q(  # type: ignore[arg-type]
                            ("games__lt", 10), ("opponents__lt", 3), _connector="OR"
                        ),
                        output_field=models.BooleanField(),
                    ),
                ),
                (
                    "replaced_at",
                    models.DateTimeField(
                        db_default=django.db.models.functions.datetime.Now(), db_index=True
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Meeting",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "user_id",
                        "other_id",
                        "finished_at",
                        "game_id",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("user_id", models.UUIDField()),
                ("other_id", models.UUIDField()),
                ("finished_at", models.DateTimeField(db_index=True)),
                ("game_id", models.UUIDField()),
                (
                    "worth",
                    models.FloatField(
                        help_text="Of their recent games together, this one included."
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.RemoveIndex(
            model_name="rating",
            name="rating_best",
        ),
        migrations.AddField(
            model_name="game",
            name="lives",
            field=models.PositiveSmallIntegerField(
                help_text="Only under `penalty: life`.", null=True
            ),
        ),
        migrations.AddField(
            model_name="rating",
            name="opponents",
            field=models.PositiveIntegerField(
                db_default=0, default=0, help_text="Different players met in those games."
            ),
        ),
        migrations.AddField(
            model_name="ratingchange",
            name="opponents",
            field=models.PositiveIntegerField(
                db_default=0, default=0, help_text="Different players met in those games."
            ),
        ),
        migrations.AddField(
            model_name="tally",
            name="rounds",
            field=models.PositiveSmallIntegerField(
                help_text="Those they moved in. Null for table version 1, which counts in full.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="tally",
            name="stake",
            field=models.PositiveSmallIntegerField(
                db_default=0,
                default=0,
                help_text="Their starting dice or lives, if they left or a CPU moved for them.",
            ),
        ),
        migrations.AlterField(
            model_name="tally",
            name="won",
            field=models.BooleanField(
                help_text="Null if it was abandoned before they lost.", null=True
            ),
        ),
        migrations.AddField(
            model_name="formerrating",
            name="user",
            field=models.ForeignKey(
                db_constraint=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="rating",
            name="provisional",
            field=models.GeneratedField(
                db_persist=True,
                expression=models.Q(("games__lt", 10), ("opponents__lt", 3), _connector="OR"),  # type: ignore[arg-type]
                output_field=models.BooleanField(),
            ),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(fields=["provisional", "-rating", "user"], name="rating_order"),
        ),
        migrations.RunSQL([MEETINGS, OPPONENTS, LATEST_OPPONENTS], migrations.RunSQL.noop),
    ]
