"""Taking players' names out of free text."""

import re
from collections.abc import Collection, Iterable

from accounts.models import User
from games.models.moderation import Report


def known_names(users: Iterable[str]) -> set[str]:
    """What these users are called, log in as, or were called when someone reported them."""
    ids = list(users)
    current = User.objects.filter(id__in=ids).values_list("name", "username")
    former = Report.objects.filter(player_id__in=ids).values_list("player_name")
    return {name for row in (*current, *former.distinct()) for name in row if name}


def without_names(text: str, names: Collection[str]) -> str:
    """Replace each of these names that stands as a word. Names of one letter are left."""
    longest_first = sorted((name for name in names if len(name) > 1), key=len, reverse=True)
    if not longest_first:
        return text
    # Only ASCII letters count as part of a word, since Japanese puts no space around a name.
    pattern = rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)"
    return re.sub(pattern, "[name]", text, flags=re.ASCII)
