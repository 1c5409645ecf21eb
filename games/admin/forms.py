"""What an operator is asked before an operation."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib.auth.models import Group
from django.http import QueryDict
from django.template.defaultfilters import pluralize
from django.utils import timezone
from unfold import widgets  # type: ignore[import-untyped]

from accounts.models import User
from accounts.names import names_of
from games.models.moderation import TEXT_LENGTH
from games.moderation import actions

_BAN_LENGTHS = {
    "hour": ("An hour", timedelta(hours=1)),
    "day": ("A day", timedelta(days=1)),
    "week": ("A week", timedelta(weeks=1)),
    "month": ("30 days", timedelta(days=30)),
    "year": ("A year", timedelta(days=365)),
    "ever": ("For good", None),
}


def _text(help_text: str = "") -> forms.CharField:
    return forms.CharField(
        max_length=TEXT_LENGTH,
        widget=widgets.UnfoldAdminTextareaWidget({"rows": 3}),
        help_text=f"{help_text}The moderation log keeps this for good: leave personal details out.",
    )


class OperationForm(forms.Form):
    def __init__(self, data: QueryDict | None, target: Any, operator: User) -> None:
        super().__init__(data)
        self.operator = operator
        self.prepare(target)

    def prepare(self, target: Any) -> None:
        """Fit the fields to the object that the operation is about."""

    def values(self) -> dict[str, Any]:
        """The service's arguments."""
        return {name: value for name, value in self.cleaned_data.items() if name != "confirm"}


class NoteForm(OperationForm):
    note = _text()


class ConfirmedForm(OperationForm):
    reason = _text()
    confirm = forms.BooleanField(
        label="I have read what this does, and confirm it",
        widget=widgets.UnfoldBooleanWidget,
        error_messages={"required": "Tick this box to confirm."},
    )


class SeatForm(ConfirmedForm):
    seat = forms.TypedChoiceField(coerce=int, widget=widgets.UnfoldAdminSelectWidget)
    field_order = ["seat"]

    def prepare(self, target: Any) -> None:
        users = {number: seat["user"] for number, seat in enumerate(target.seats) if seat["user"]}
        names = names_of(set(users.values()))
        seat = self.fields["seat"]
        assert isinstance(seat, forms.ChoiceField)
        seat.choices = [
            ("", "Choose a seat"),
            *((number, f"Seat {number}: {names[user]}") for number, user in users.items()),
        ]


class VoidAllForm(ConfirmedForm):
    def prepare(self, target: Any) -> None:
        count, barred = (games.count() for games in actions.games_to_void(self.operator, target))
        confirm = self.fields["confirm"]
        confirm.label = f"I confirm that {count:,} game{pluralize(count)} will be void"
        if barred:
            confirm.help_text = f"Left for someone else, because you played too: {barred:,}."


class BanForm(ConfirmedForm):
    length = forms.ChoiceField(
        choices=[(key, label) for key, (label, _) in _BAN_LENGTHS.items()],
        initial="week",
        widget=widgets.UnfoldAdminSelectWidget,
    )
    reason = _text("The player is shown this reason. ")
    field_order = ["length", "reason"]

    def values(self) -> dict[str, Any]:
        _, length = _BAN_LENGTHS[self.cleaned_data["length"]]
        until = timezone.now() + length if length else None
        return {"reason": self.cleaned_data["reason"], "until": until}


class AccessForm(ConfirmedForm):
    groups = forms.ModelMultipleChoiceField(
        Group.objects.order_by("name"),
        required=False,
        widget=widgets.UnfoldAdminCheckboxSelectMultipleWidget,
    )
    superuser = forms.BooleanField(
        label="Superuser: may do everything, and grant access",
        required=False,
        widget=widgets.UnfoldBooleanWidget,
    )
    field_order = ["groups", "superuser"]

    def prepare(self, target: Any) -> None:
        self.initial = {"groups": target.groups.all(), "superuser": target.is_superuser}
