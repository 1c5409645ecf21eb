from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from accounts import services
from accounts.errors import LimitReached, WrongCredentials
from accounts.limits import password_attempt
from accounts.models import Ban, User


class GuardedBackend(ModelBackend):
    """Admin logins: the API's limits on guessing apply, and a ban ends the session."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> User | None:
        address = request.META.get("REMOTE_ADDR", "") if request else ""
        try:
            with password_attempt(username or "", address):
                user = services.authenticate(username or "", password or "")
                if not self.user_can_authenticate(user):
                    raise WrongCredentials
                return user
        except WrongCredentials:
            return None
        except LimitReached as limit:
            # The login form shows this above its fields.
            raise ValidationError(
                limit.explain(), code="throttled", params={"wait": limit.wait}
            ) from None

    def user_can_authenticate(self, user: Any) -> bool:
        banned = Ban.objects.in_force().filter(user=user)
        return super().user_can_authenticate(user) and not banned.exists()
