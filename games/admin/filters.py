"""Ways to narrow a list. The dashboard counts with the same conditions that its links filter by."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, time, timedelta
from typing import Any, ClassVar
from uuid import UUID

from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from unfold.contrib.filters.admin import RadioFilter, RangeDateFilter  # type: ignore[import-untyped]
from unfold.utils import parse_date_str  # type: ignore[import-untyped]

from accounts.models import Ban, Token, User
from accounts.validation import fold_username
from games.engine.state import LIVE_STATUSES
from games.scheduling.due_queue import BADLY_OVERDUE

ONLINE_WITHIN = timedelta(minutes=5)

_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_ID_START = re.compile(r"[0-9a-f]{8,32}")


def live() -> Q:
    return Q(status__in=LIVE_STATUSES)


def overdue() -> Q:
    return Q(due_at__lt=timezone.now() - BADLY_OVERDUE)


def online() -> Q:
    recent = Token.objects.filter(last_used_at__gte=timezone.now() - ONLINE_WITHIN)
    return Q(id__in=recent.values("user_id"))


def banned() -> Q:
    return Q(id__in=Ban.objects.in_force().values("user_id"))


def id_matches(field: str, term: str) -> Q:
    """An id, a link that holds one, or its first eight digits or more. Else it matches nothing."""
    whole = _ID.search(term.lower())
    digits = (whole[0] if whole else term.lower()).replace("-", "")
    if not _ID_START.fullmatch(digits):
        return Q(pk__in=[])
    return Q(**{f"{field}__range": (UUID(digits.ljust(32, "0")), UUID(digits.ljust(32, "f")))})


def players_matching(term: str) -> QuerySet[User]:
    named = Q(name__icontains=term) | Q(username__contains=fold_username(term))
    return User.objects.filter(named | id_matches("id", term))


class ConditionFilter(RadioFilter):  # type: ignore[misc]
    conditions: ClassVar[Mapping[str, tuple[str, Callable[[], Q]]]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(key, label) for key, (label, _) in self.conditions.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if not (key := self.value()):
            return queryset
        if key not in self.conditions:
            raise IncorrectLookupParameters
        return queryset.filter(self.conditions[key][1]())


class GamesNow(ConditionFilter):
    title = "state now"
    parameter_name = "now"
    conditions = {
        "live": ("Live", live),
        "frozen": ("Frozen", lambda: Q(frozen=True)),
        "overdue": ("Overdue", overdue),
    }


class PlayerKind(ConditionFilter):
    title = "kind"
    parameter_name = "kind"
    conditions = {
        "online": ("Online", online),
        "banned": ("Banned", banned),
        "registered": ("Registered", lambda: Q(guest=False, erased_at=None)),
        "guest": ("Guests", lambda: Q(guest=True, erased_at=None)),
        "bot": ("Bots", lambda: Q(owner__isnull=False, erased_at=None)),
        "staff": ("Staff", lambda: Q(is_staff=True)),
        "erased": ("Erased", lambda: Q(erased_at__isnull=False)),
    }


class DayRange(RangeDateFilter):  # type: ignore[misc]
    """Both days are included. Unfold's own filter stops at the start of the last one."""

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        for end, lookup, clock in (("from", "gte", time.min), ("to", "lte", time.max)):
            if typed := self.used_parameters.get(f"{self.field_path}_{end}"):
                if (day := parse_date_str(typed)) is None:
                    raise IncorrectLookupParameters
                limit = datetime.combine(day, clock, UTC)
                queryset = queryset.filter(**{f"{self.field_path}__{lookup}": limit})
        return queryset
