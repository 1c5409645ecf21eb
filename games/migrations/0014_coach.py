import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

# In a game against the computer, the last seat is always a CPU's.
FILL_TALLIES = """
    UPDATE games_tally SET
        seats = jsonb_array_length(game.seats),
        cpu_level = CASE WHEN game.mode = 'computer' THEN game.seats -> -1 ->> 'level' ELSE '' END
    FROM games_game AS game WHERE game.id = game_id
"""


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_name_lock"),
        ("games", "0013_stored_reviews"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="solo_rated",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="mergedguest",
            name="keeps_solo_rating",
            field=models.BooleanField(
                db_default=True,
                default=True,
                help_text="False if the account had rated games of its own.",
            ),
        ),
        migrations.AddField(
            model_name="tally",
            name="cpu_level",
            field=models.CharField(
                blank=True,
                db_default="",
                help_text="Only in a game against the computer.",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="tally",
            name="seats",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
        migrations.RunSQL(FILL_TALLIES, migrations.RunSQL.noop),
        migrations.CreateModel(
            name="Drill",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "user", "id", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("id", models.UUIDField()),
                ("game_id", models.UUIDField(null=True)),
                ("version", models.PositiveIntegerField(null=True)),
                ("puzzle", models.JSONField(null=True)),
                (
                    "streak",
                    models.PositiveSmallIntegerField(default=0, help_text="Good answers in a row."),
                ),
                ("due_at", models.DateTimeField(help_text="Null once it is learnt.", null=True)),
                ("answered_at", models.DateTimeField(null=True)),
                (
                    "user",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="SoloGame",
            fields=[
                ("game_id", models.UUIDField(primary_key=True, serialize=False)),
                ("user_id", models.UUIDField()),
                ("created_at", models.DateTimeField(help_text="The game's.")),
                ("level", models.CharField(max_length=8)),
                (
                    "preset",
                    models.CharField(help_text="For custom rules, the nearest one.", max_length=16),
                ),
                ("seats", models.PositiveSmallIntegerField()),
                ("dice", models.PositiveSmallIntegerField()),
                ("lives", models.PositiveSmallIntegerField(null=True)),
                ("won", models.BooleanField()),
                ("mean", models.FloatField()),
                ("deviation", models.FloatField()),
                ("games", models.PositiveIntegerField(help_text="Rated games so far.")),
                ("change", models.IntegerField()),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(fields=["user_id", "created_at", "game_id"], name="solo_in_order")
                ],
            },
        ),
        migrations.CreateModel(
            name="SoloRating",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("rating", models.IntegerField()),
                ("deviation", models.FloatField()),
                ("games", models.PositiveIntegerField()),
                ("provisional", models.BooleanField()),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(fields=["provisional", "-rating", "user"], name="solo_order")
                ],
            },
        ),
        migrations.CreateModel(
            name="Study",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "game_id",
                        "user_id",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game_id", models.UUIDField()),
                ("user_id", models.UUIDField()),
                ("seat", models.PositiveSmallIntegerField()),
                ("finished_at", models.DateTimeField()),
                (
                    "due_at",
                    models.DateTimeField(
                        help_text="When a worker may next review the game.", null=True
                    ),
                ),
                (
                    "release",
                    models.CharField(
                        blank=True, help_text="Of what made the notes.", max_length=32
                    ),
                ),
                ("notes", models.JSONField(help_text="Null until the first review.", null=True)),
            ],
            options={
                "verbose_name_plural": "studies",
                "default_permissions": (),
                "indexes": [
                    models.Index(fields=["user_id", "-finished_at"], name="study_newest"),
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=["-finished_at"],
                        name="study_due",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="DailyAnswer",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "user", "day", blank=True, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("day", models.DateField()),
                ("good", models.BooleanField()),
                (
                    "judged",
                    models.JSONField(
                        help_text="The move and its judgement, as they were answered."
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [models.Index(fields=["day", "good"], name="daily_results")],
            },
        ),
    ]
