"""Every column that holds a user, with what an export shows of it and what a merge does to it.

Each app declares its own. A test walks all the models, and fails on a column that is missing.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Model, QuerySet

from accounts.models import User

Row = dict[str, Any]


@dataclass(frozen=True)
class Holding:
    model: type[Model]
    field: str
    _: KW_ONLY
    # Called with the guest and the account, inside the merge's transaction. The guest is then
    # erased, so receivers of `signals.erasing` deal with whatever it leaves.
    merge: Callable[["Holding", User, User], None]
    # The export's key for these rows. With None they are left out: say why in a comment.
    section: str | None
    columns: Sequence[str] = ()
    # Makes the section, where the columns alone would not do.
    read: Callable[[QuerySet[Any]], Iterable[Row]] | None = None

    def of(self, *users: User) -> QuerySet[Any]:
        return self.model._base_manager.filter(**{f"{self.field}__in": [u.pk for u in users]})

    def exported(self, users: Sequence[User], without: QuerySet[Any] | None) -> Iterable[Row]:
        held = self.of(*users)
        if without is not None and without.model is self.model:
            held = held.exclude(pk__in=without)
        if self.read:
            return self.read(held)
        keys = [column.removesuffix("_id").replace("__", "_") for column in self.columns]
        rows = held.order_by(*self.columns).values_list(*self.columns)
        return (dict(zip(keys, row, strict=True)) for row in rows)


HOLDINGS: list[Holding] = []


def declare(*holdings: Holding) -> None:
    """Merges and exports go through them in this order."""
    HOLDINGS.extend(holdings)


def keep(holding: Holding, guest: User, account: User) -> None:
    """Leave the rows as they are: a guest has none, or they must never change."""


def drop(holding: Holding, guest: User, account: User) -> None:
    holding.of(guest).delete()


def move(holding: Holding, guest: User, account: User) -> None:
    """Give the rows to the account, except those that it has already or that are about it."""
    rows = holding.of(guest)
    for other in HOLDINGS:
        if other.model is holding.model:
            rows = rows.exclude(**{other.field: account.pk})
    for key in rows.values_list("pk", flat=True):
        with suppress(IntegrityError), transaction.atomic():
            holding.of(guest).filter(pk=key).update(**{holding.field: account.pk})
