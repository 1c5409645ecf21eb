"""What every section shares: read-only lists and pages, and operations that ask first."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from typing import Any, ClassVar
from uuid import UUID

from django.contrib import admin, messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import QuerySet
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.response import HttpResponseBase
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.http import url_has_allowed_host_and_scheme
from unfold.admin import ModelAdmin  # type: ignore[import-untyped]

from accounts.models import User
from accounts.names import names_of
from games.admin import markup
from games.admin.forms import ConfirmedForm, OperationForm
from games.engine import Refusal
from games.moderation import permissions

Context = dict[str, Any]
View = Callable[..., HttpResponseBase]


@dataclass(frozen=True)
class Operation:
    """A button on an object's page, and the page that asks for a reason before it acts."""

    slug: str
    label: str
    consequence: str
    action: permissions.Action
    # Called with the operator, the object and the form's values. It may return a download.
    run: Callable[..., Any]
    done: str  # May use {result}.
    offered: Callable[[Any], bool] = lambda target: True
    form: type[OperationForm] = ConfirmedForm
    dangerous: bool = False
    result_template: str | None = None  # For a result that must not travel in a message's cookie.

    def allowed(self, request: HttpRequest, target: object) -> bool:
        player = target if isinstance(target, User) else None
        return permissions.may(operator(request), self.action, player)


def operator(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def number(request: HttpRequest, name: str, default: int, most: int) -> int:
    """A whole number from the query, brought into the range 1 to `most`."""
    with suppress(ValueError):
        return max(1, min(int(request.GET.get(name, "")), most))
    return default


def buttons(
    request: HttpRequest, target: Any, operations: Iterable[Operation], **query: str
) -> list[Context]:
    prefix = f"{target._meta.app_label}_{target._meta.model_name}"
    return [
        {"operation": each, "url": markup.url(f"{prefix}_{each.slug}", target.pk, **query)}
        for each in operations
        if each.offered(target) and each.allowed(request, target)
    ]


def explaining_refusals(view: View) -> View:
    """Answer 403 and 404 with a page that has the menu, where Django's is a dead end."""

    @wraps(view)
    def explained(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            return view(request, *args, **kwargs)
        except PermissionDenied:
            status, title, explanation = 403, "Not allowed", "Your access does not cover this."
        except Http404:
            status, title, explanation = 404, "Not found", "Nothing here has this id."
        context = {**admin.site.each_context(request), "title": title, "explanation": explanation}
        return TemplateResponse(request, "operators/refused.html", context, status=status)

    return explained


class Section(ModelAdmin):  # type: ignore[misc]
    """A list and a page for each row. Not even a superuser can add, edit or delete."""

    actions = None
    list_per_page = 50
    list_max_show_all = 50
    list_filter_submit = True
    list_before_template = "operators/parts/narrowed.html"
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    sortable_by = ()

    operations: ClassVar[Sequence[Operation]] = ()
    # The only parameters that may narrow the list. Django would take any column, `password` too.
    lookups: ClassVar[Sequence[str]] = ()
    # Further parameters, set only by links. Each takes an id, and maps to the label shown for it.
    link_lookups: ClassVar[Mapping[str, str]] = {}
    # Further pages about one row: methods that take the request and the row.
    pages: ClassVar[Sequence[str]] = ()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in self.lookups or lookup in self.link_lookups

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        _refuse_nul([search_term])  # Django's autocomplete searches without a changelist.
        term = search_term.strip()
        return self.search(queryset, term) if term else queryset, False

    def search(self, rows: QuerySet[Any], term: str) -> QuerySet[Any]:
        raise NotImplementedError

    def people_in(self, row: Any) -> Iterable[object]:
        """The ids of those whose names the row shows. They arrive as `row.names`."""
        return ()

    def name_people(self, rows: Sequence[Any]) -> None:
        names = names_of({str(user) for row in rows for user in self.people_in(row) if user})
        for row in rows:
            row.names = names

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        _refuse_nul(value for _, values in request.GET.lists() for value in values)
        # A filter left at "All" is sent blank, which Django would take for a value to match.
        given = request.GET.copy()
        for name in [name for name in given if not given[name]]:
            del given[name]
        request.GET = given  # type: ignore[assignment]
        changelist = super().get_changelist_instance(request)
        changelist.title = self.opts.verbose_name_plural.capitalize()
        changelist.narrowed = list(self._narrowed(request))
        self.name_people(changelist.result_list)
        return changelist

    def _narrowed(self, request: HttpRequest) -> Iterator[tuple[str, str]]:
        """A label and a link for each of `link_lookups` in use, which the filter panel omits."""
        for lookup, label in self.link_lookups.items():
            if lookup in request.GET:
                id_ = str(UUID(request.GET[lookup]))  # The changelist has refused any other text.
                if lookup == "game":
                    yield label, markup.game_link(id_)
                else:
                    yield label, markup.player_link(id_, names_of({id_}))

    def get_urls(self) -> list[URLPattern]:
        def route(slug: str, view: View, **given: object) -> URLPattern:
            name = f"{self.opts.app_label}_{self.opts.model_name}_{slug}"
            guarded: View = self.admin_site.admin_view(view)
            return path(f"<object_id>/{slug}/", guarded, given, name)

        patterns = [
            *(route(page, self._show, page=page) for page in self.pages),
            *(route(each.slug, self._operate, operation=each) for each in self.operations),
            *super().get_urls(),
        ]
        for pattern in patterns:
            pattern.callback = explaining_refusals(pattern.callback)
        return patterns

    def change_view(self, request: HttpRequest, object_id: str, *args: Any) -> HttpResponse:
        return self._show(request, object_id, "overview")

    def overview(self, request: HttpRequest, row: Any) -> HttpResponse:
        raise NotImplementedError

    def render(
        self, request: HttpRequest, row: Any, template: str, **context: Any
    ) -> TemplateResponse:
        shared = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "original": row,
            "title": str(row),
            "buttons": buttons(request, row, self.operations),
        }
        return TemplateResponse(request, f"operators/{template}.html", shared | context)

    def _find(self, request: HttpRequest, object_id: str) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (row := self.get_object(request, object_id)) is None:
            raise Http404
        return row

    def _show(self, request: HttpRequest, object_id: str, page: str) -> HttpResponse:
        if request.method not in ("GET", "HEAD"):
            raise PermissionDenied
        response: HttpResponse = getattr(self, page)(request, self._find(request, object_id))
        return response

    def _operate(
        self, request: HttpRequest, object_id: str, operation: Operation
    ) -> HttpResponseBase:
        row = self._find(request, object_id)
        if not operation.allowed(request, row):
            raise PermissionDenied
        back = request.GET.get("next", "")
        if not url_has_allowed_host_and_scheme(back, allowed_hosts=None):
            back = markup.url(f"{self.opts.app_label}_{self.opts.model_name}_change", row.pk)
        given = request.POST if request.method == "POST" else None
        form = operation.form(given, target=row, operator=operator(request))
        context = {"operation": operation, "title": operation.label, "back": back}
        if form.is_valid():
            try:
                result = operation.run(operator(request), row, **form.values())
            except Refusal as refusal:
                form.add_error(None, str(refusal))
            else:
                if isinstance(result, FileResponse):
                    return result
                if template := operation.result_template:
                    return self.render(request, row, template, result=result, **context)
                messages.success(request, operation.done.format(result=result))
                return HttpResponseRedirect(back)
        return self.render(request, row, "confirm", form=form, **context)


def _refuse_nul(values: Iterable[str]) -> None:
    if any("\0" in value for value in values):
        raise BadRequest("PostgreSQL cannot search for a NUL character.")
