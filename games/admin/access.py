"""The ready-made groups, and the page on which a superuser makes others."""

from typing import Any

from django import forms
from django.apps import apps
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin as DjangoGroupAdmin
from django.contrib.auth.models import Group, Permission
from django.db.models import Value
from django.db.models.functions import Concat
from django.db.models.signals import post_migrate
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.html import format_html_join
from unfold.admin import ModelAdmin  # type: ignore[import-untyped]
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget  # type: ignore[import-untyped]

from games.moderation.permissions import PERMISSIONS

_READING = {
    "accounts.view_user",
    "games.view_game",
    "games.view_moderationentry",
    "games.view_report",
    "games.view_tournament",
}
GROUPS = {"Auditor": _READING, "Moderator": _READING | set(PERMISSIONS.values())}


# `auth` is listed after our apps, so their permissions exist when its signal is sent.
@receiver(post_migrate, sender=apps.get_app_config("auth"))
def make_groups(**_: Any) -> None:
    """Give each group exactly its permissions, so that its name means the same everywhere."""
    known = {
        f"{permission.content_type.app_label}.{permission.codename}": permission
        for permission in Permission.objects.select_related("content_type")
    }
    for name, wanted in GROUPS.items():
        if wanted <= known.keys():  # Not so while only some apps are migrated.
            group = Group.objects.get_or_create(name=name)[0]
            group.permissions.set([known[permission] for permission in wanted])


class PermissionsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    widget = UnfoldAdminCheckboxSelectMultipleWidget

    def label_from_instance(self, obj: Permission) -> str:
        return obj.name


class GroupForm(forms.ModelForm):  # type: ignore[type-arg]
    # Only those that a page checks. Django's others, such as "Can delete user", do nothing here.
    permissions = PermissionsField(
        Permission.objects.alias(key=Concat("content_type__app_label", Value("."), "codename"))
        .filter(key__in=GROUPS["Moderator"])
        .order_by("name"),
        required=False,
        help_text="An action also needs the permission to view what it acts on.",
    )


admin.site.unregister(Group)


@admin.register(Group)
class GroupAdmin(DjangoGroupAdmin, ModelAdmin):  # type: ignore[misc]
    """Groups, for superusers only: whoever can edit one can grant themselves any right."""

    actions = None
    form = GroupForm
    ordering = ("name",)

    def get_fields(self, request: HttpRequest, obj: Group | None = None) -> tuple[str, ...]:
        return "name", "permissions" if self.has_change_permission(request, obj) else "may"

    @admin.display(description="Permissions")
    def may(self, group: Group) -> str:
        names = group.permissions.order_by("name").values_list("name", flat=True)
        return format_html_join("", "<p>{}</p>", ((name,) for name in names))

    def has_view_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return request.user.is_superuser

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_change_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return request.user.is_superuser and not (obj and obj.name in GROUPS)

    def has_delete_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return self.has_change_permission(request, obj)
