from collections.abc import Iterable

from django.db import connection
from django.utils.translation import gettext as _


def names_of(user_ids: Iterable[str]) -> dict[str, str]:
    """Map each id to a display name, in one query. Erased and missing users get a neutral one."""
    ids = set(user_ids)
    if not ids:
        return {}
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT id::text, name FROM accounts_user WHERE id = ANY(%s::uuid[])",
            ["{" + ",".join(ids) + "}"],
        )
        names: dict[str, str] = dict(cursor.fetchall())
    return {user_id: names.get(user_id) or _("Former player") for user_id in ids}
