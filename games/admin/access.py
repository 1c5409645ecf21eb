"""The ready-made groups, and the page on which a superuser makes others."""

from typing import Any

from django.apps import apps
from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin as DjangoGroupAdmin
from django.contrib.auth.models import Group, Permission
from django.db.models.signals import post_migrate
from django.dispatch import receiver
from django.http import HttpRequest
from unfold.admin import ModelAdmin  # type: ignore[import-untyped]

from games.services.moderation import PERMISSIONS

_READING = {
    "accounts.view_user",
    "games.view_game",
    "games.view_moderationentry",
    "games.view_report",
}
GROUPS = {"Auditor": _READING, "Moderator": _READING | set(PERMISSIONS.values())}


# By the time that `auth` has its turn, the apps listed before it have their permissions.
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


admin.site.unregister(Group)


@admin.register(Group)
class GroupAdmin(DjangoGroupAdmin, ModelAdmin):  # type: ignore[misc]
    """Editing a group grants rights, so no permission is enough for it."""

    actions = None

    def has_view_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return request.user.is_superuser

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_change_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return request.user.is_superuser and not (obj and obj.name in GROUPS)

    def has_delete_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return self.has_change_permission(request, obj)
