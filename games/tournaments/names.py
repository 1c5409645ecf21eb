"""The names in a list of standings."""

from collections import Counter
from collections.abc import Sequence

from accounts.lookalikes import skeleton
from accounts.names import names_of


def told_apart(users: Sequence[str]) -> dict[str, str]:
    """Each user's name, numbered if it looks like an earlier one's.

    A table's way of doing this compares every pair, which is too slow for hundreds.
    """
    names, seen = names_of(users), Counter[str]()
    for user in dict.fromkeys(users):
        name = names[user]
        first = key = skeleton(name.lower())
        while seen[key]:
            seen[first] += 1
            names[user] = f"{name} ({seen[first]})"
            key = skeleton(names[user].lower())
        seen[key] = 1
    return names
