from itertools import islice
from typing import Any

from django.db import migrations, models

from accounts.lookalikes import username_skeleton


def store_skeletons(apps: Any, schema_editor: Any) -> None:
    registered = apps.get_model("accounts", "User").objects.exclude(username=None)
    users = registered.values_list("id", "username").iterator()
    while batch := list(islice(users, 5000)):
        schema_editor.execute(
            "UPDATE accounts_user SET username_skeleton = new.skeleton"
            " FROM unnest(%s::uuid[], %s::text[]) AS new (id, skeleton)"
            " WHERE accounts_user.id = new.id",
            [[id_ for id_, _ in batch], [username_skeleton(name) for _, name in batch]],
        )


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.AddField(
            model_name="token",
            name="changed_password",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.AddField(
            model_name="user",
            name="registration_key",
            field=models.CharField(db_default="", default="", editable=False, max_length=64),
        ),
        migrations.AddField(
            model_name="user",
            name="username_skeleton",
            field=models.TextField(db_default="", default="", editable=False),
        ),
        migrations.AlterField(
            model_name="user",
            name="name",
            field=models.CharField(max_length=288, verbose_name="name"),
        ),
        migrations.AddIndex(
            model_name="user",
            index=models.Index(fields=["username_skeleton"], name="user_skeleton"),
        ),
        migrations.RunPython(store_skeletons, migrations.RunPython.noop),
    ]
