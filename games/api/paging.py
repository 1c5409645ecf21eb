"""Cursor paging by creation time."""

from datetime import datetime
from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.request import Request

Row = TypeVar("Row", bound=Model)


class _Pages(CursorPagination):
    def decode_cursor(self, request: Request) -> Cursor | None:
        if not request.query_params.get(self.cursor_query_param):
            return None
        try:
            cursor = super().decode_cursor(request)
            position: Any = cursor and cursor.position
            if position is not None and datetime.fromisoformat(position).utcoffset() is None:
                raise ValueError(position)
        except (NotFound, ValueError):
            message = _("This cursor is not one of ours. Follow `next` from the last page.")
            raise ValidationError({"cursor": [message]}) from None
        return cursor


def paginate(
    request: Request, rows: QuerySet[Row], ordering: tuple[str, ...], limit: int
) -> tuple[list[Row], str | None]:
    """One page of `rows`, whose `ordering` starts with a time, and the next page's URL."""
    pages = _Pages()
    pages.ordering, pages.page_size = ordering, limit
    return pages.paginate_queryset(rows, request) or [], pages.get_next_link()
