from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_feed"),
    ]

    operations = [
        migrations.AlterField(
            model_name="report",
            name="player_name",
            field=models.CharField(
                blank=True, help_text="As it was; blank once the account is erased.", max_length=288
            ),
        ),
    ]
