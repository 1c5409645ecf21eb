"""The site's own page: the announcement, maintenance, the operator's details and the word list."""

import re
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from unfold import widgets  # type: ignore[import-untyped]

from accounts.validation import NAME_LENGTH, graphemes
from accounts.words import letters_of
from games.admin import markup
from games.admin.base import Operation, Section, buttons
from games.admin.forms import ConfirmedForm
from games.admin.related import log_rows
from games.models import Game
from games.models.moderation import ModerationEntry
from games.models.site import Site
from games.moderation.permissions import Action
from games.site import actions

MOST_WORDS = 1000
# A request over 16 KiB is refused before any form sees it, so the browser has to say so.
# This leaves room for the other fields. A line break is sent as two bytes.
MOST_BYTES = 12_000
_CHECK_SIZE = (
    f"this.setCustomValidity(new Blob([this.value.replaceAll('\\n', '..')]).size > {MOST_BYTES}"
    f" ? 'This is over {MOST_BYTES:,} bytes. A Chinese or Japanese character takes three.' : '')"
)


class TextField(forms.CharField):
    def __init__(self, most: int, rows: int, **options: Any) -> None:
        # No `maxlength` on the page, with which a browser would cut pasted text in silence.
        widget = widgets.UnfoldAdminTextareaWidget({"rows": rows, "oninput": _CHECK_SIZE})
        super().__init__(max_length=most, required=False, widget=widget, **options)
        del self.widget.attrs["maxlength"]

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class SiteForm(ConfirmedForm):
    """Its own fields are those of `Site`, and start as they are now."""

    def prepare(self, target: Site) -> None:
        own = [name for name in self.fields if name not in ConfirmedForm.base_fields]
        self.initial = {name: getattr(target, name) for name in own}
        self.order_fields(own)


class AnnouncementForm(SiteForm):
    announcement = TextField(300, 3, help_text="Plain text. Leave it empty to take it down.")


class OperatorForm(SiteForm):
    operator_name = TextField(100, 1, label="Name")
    operator_contact = TextField(200, 2, label="Contact", help_text="Such as an email address.")
    terms = TextField(10_000, 12, help_text="Plain text. For longer terms, give their address.")


class WordsForm(SiteForm):
    words = TextField(
        MOST_BYTES,
        14,
        help_text="One a line, or between commas. “cat” finds the whole word, “cat*” also words"
        " that start so, and “*cat*” it anywhere. “-catalogue” makes an exception.",
    )

    def clean_words(self) -> list[str]:
        typed = (entry.strip() for entry in re.split(r"[\n,，、]", self.cleaned_data["words"]))
        entries = list(dict.fromkeys(filter(None, typed)))
        if len(entries) > MOST_WORDS:
            raise forms.ValidationError(f"The list takes {MOST_WORDS:,} entries at most.")
        for entry in entries:
            if not letters_of(entry):
                raise forms.ValidationError(f"“{entry}” has no letter in it.")
            if len(graphemes(entry.strip("-*"))) > NAME_LENGTH:
                raise forms.ValidationError(f"“{entry}” is longer than a name can be.")
        return entries


ANNOUNCE = Operation(
    "announce",
    "Change the announcement",
    "Every open client shows it within a minute, in these words whatever the player's language."
    " The moderation log keeps it for good.",
    Action.ANNOUNCE,
    lambda by, site, **values: actions.announce(by, **values),
    "The announcement is changed.",
    form=AnnouncementForm,
)
MAINTENANCE = (
    Operation(
        "stop_games",
        "Stop new games",
        "No game can be made or started, and every client says so. Running games go on, and a"
        " quick-play room that is already open still starts.",
        Action.STOP_GAMES,
        lambda by, site, reason: actions.accept_games(by, reason, accepting=False),
        "New games are stopped.",
        offered=lambda site: site.accepting_games,
        dangerous=True,
    ),
    Operation(
        "allow_games",
        "Allow new games",
        "Games can be made and started again.",
        Action.ALLOW_GAMES,
        lambda by, site, reason: actions.accept_games(by, reason, accepting=True),
        "New games are allowed.",
        offered=lambda site: not site.accepting_games,
    ),
)
SET_OPERATOR = Operation(
    "operator",
    "Change the details",
    "Anyone can read these, on the privacy page.",
    Action.SET_OPERATOR,
    lambda by, site, **values: actions.set_operator(by, **values),
    "The details are changed.",
    form=OperatorForm,
)
SET_WORDS = Operation(
    "words",
    "Change the word list",
    "It applies to existing names too. Open reports that only the old list would make are"
    " withdrawn.",
    Action.SET_WORDS,
    lambda by, site, **values: actions.set_words(by, **values),
    "The word list is changed.",
    form=WordsForm,
)


@admin.register(Site)
class SiteAdmin(Section):
    operations = (ANNOUNCE, *MAINTENANCE, SET_OPERATOR, SET_WORDS)

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return request.user.is_superuser

    def get_object(self, request: HttpRequest, *args: Any) -> Site:
        return Site.read()

    def changelist_view(self, request: HttpRequest, *args: Any) -> HttpResponse:
        return self.change_view(request, "1")

    def overview(self, request: HttpRequest, row: Site) -> HttpResponse:
        playing = Game.objects.filter(status="playing")
        changes = ModerationEntry.objects.filter(action__in=[op.action for op in self.operations])
        return self.render(
            request,
            row,
            "site",
            for_announcement=buttons(request, row, [ANNOUNCE]),
            for_maintenance=buttons(request, row, MAINTENANCE),
            for_operator=buttons(request, row, [SET_OPERATOR]),
            for_words=buttons(request, row, [SET_WORDS]),
            playing=playing.count(),
            online=playing.filter(mode="online").count(),
            playing_url=markup.url("games_game_changelist", status__exact="playing"),
            entries_listed=len(row.words.splitlines()),
            entries=log_rows(request, changes),
        )
