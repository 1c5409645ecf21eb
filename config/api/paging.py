"""Cursor paging, newest first.

DRF's own cursor steps over rows of equal time by an offset, and so repeats some when a new game
arrives between two pages. This one names the last row by its time and its id.
"""

from datetime import UTC, datetime, timedelta
from typing import Annotated, TypedDict, TypeVar
from uuid import UUID

from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from config.api.fields import LenientInteger, StrictSerializer, TextField

Row = TypeVar("Row", bound=Model)

MAX_PAGE = 1000
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)


class Page(TypedDict):
    next: Annotated[str | None, ("format", "uri")]


class PageQuery(StrictSerializer):
    cursor = TextField(required=False, max_length=200, help_text="From the last page's `next`.")
    limit = LenientInteger(default=20, min_value=1, max_value=MAX_PAGE)


def paginate(
    request: Request, rows: QuerySet[Row], ordering: tuple[str, str], limit: int
) -> tuple[list[Row], str | None]:
    """One page of `rows` and the next one's URL. `ordering` is a time and a UUID, descending."""
    time, key = (name.removeprefix("-") for name in ordering)
    if cursor := request.query_params.get("cursor"):
        at, last_id = _read(cursor)
        rows = rows.filter(**{f"{time}__lte": at}).exclude(**{time: at, f"{key}__gte": last_id})
    page = list(rows.order_by(*ordering)[: limit + 1])
    if len(page) <= limit:
        return page, None
    last = page[limit - 1]
    cursor = f"{(getattr(last, time) - _EPOCH) // _TICK}_{getattr(last, key).hex}"
    return page[:limit], replace_query_param(request.build_absolute_uri(), "cursor", cursor)


def _read(cursor: str) -> tuple[datetime, UUID]:
    try:
        ticks, last_id = cursor.split("_")
        return _EPOCH + int(ticks) * _TICK, UUID(last_id)
    except (ValueError, OverflowError):
        message = _("This cursor is not one of ours. Follow `next` from the last page.")
        raise ValidationError({"cursor": [message]}) from None
