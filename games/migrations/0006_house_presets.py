from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_longer_names"),
    ]

    operations = [
        migrations.AlterField(
            model_name="game",
            name="preset",
            field=models.CharField(
                choices=[
                    ("basic", "Basic"),
                    ("wild_ones", "Wild ones"),
                    ("locked_face", "Locked face"),
                    ("exact_call", "Exact call"),
                    ("big_talk", "Big talk"),
                    ("perudo", "Perudo"),
                    ("bluff", "Bluff"),
                    ("chui_niu", "Chui niu"),
                    ("custom", "Custom"),
                ],
                max_length=16,
            ),
        ),
    ]
