"""/auth and /me."""

from typing import Annotated, NotRequired, TypedDict
from uuid import UUID

from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import personal_data, services, tokens
from accounts.api import idempotency
from accounts.api.auth import caller, guest_to_merge, user_agent_of
from accounts.api.fields import MergeGuestField, NameField, PasswordField, UsernameField
from accounts.api.throttles import MoveThrottle, SignUpThrottle, address_of, own_password_attempt
from accounts.errors import UsernameTaken, WrongCredentials
from accounts.limits import password_attempt
from accounts.models import User
from config.api.fields import StrictSerializer
from config.api.inputs import Values, validated

_REGISTRATION_KEY = idempotency.key_parameter(
    "A repeat with the same key, username and password logs in to the same account."
)


class GuestSerializer(StrictSerializer):
    name = NameField(required=False, allow_null=True)


class CredentialsSerializer(StrictSerializer):
    username = UsernameField()
    password = PasswordField()


class LoginSerializer(CredentialsSerializer):
    merge_guest = MergeGuestField()


class PasswordSerializer(StrictSerializer):
    old_password = PasswordField()
    new_password = PasswordField()


class RenameSerializer(StrictSerializer):
    name = NameField(required=False)


class EraseSerializer(StrictSerializer):
    password = PasswordField(required=False, help_text="If it is sent, it must be right.")


class UserDict(TypedDict):
    id: UUID
    name: str
    guest: bool
    username: Annotated[str | None, "Null for a guest or a bot."]
    bot: NotRequired[Annotated[bool, "Only for a bot."]]


class SessionDict(TypedDict):
    token: Annotated[str, "Lasts a year from its last use."]
    user: UserDict


def _user(user: User) -> UserDict:
    shown = UserDict(id=user.id, name=user.name, guest=user.guest, username=user.username)
    if user.is_bot:
        shown["bot"] = True
    return shown


def session_dict(session: services.Session) -> SessionDict:
    return {"token": session.token, "user": _user(session.user)}


def _login(request: Request, credentials: Values, guest: User | None = None) -> services.Session:
    with password_attempt(credentials["username"], address_of(request)):
        return services.login(**credentials, user_agent=user_agent_of(request), guest=guest)


class GuestView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)
    throttle_classes = (SignUpThrottle,)

    @extend_schema(
        operation_id="create_guest",
        request=GuestSerializer,
        responses={201: SessionDict},
    )
    def post(self, request: Request) -> Response:
        """Play as a guest.

        Get a token with no sign-up. Without a name, the guest is given one.
        """
        values = validated(GuestSerializer, request.data)
        session = services.create_guest(**values, user_agent=user_agent_of(request))
        return Response(session_dict(session), status=201)


class RegisterView(APIView):
    permission_classes = (AllowAny,)
    throttle_classes = (SignUpThrottle,)

    @extend_schema(
        operation_id="register",
        parameters=[_REGISTRATION_KEY],
        request=CredentialsSerializer,
        responses={201: SessionDict},
    )
    def post(self, request: Request) -> Response:
        """Register.

        Make an account. With a guest's token, that guest is upgraded and keeps their games.
        After a lost answer, send it again with the same token or `Idempotency-Key`.
        """
        guest = caller(request) if request.auth else None
        credentials = validated(CredentialsSerializer, request.data)
        key = idempotency.key_of(request)
        try:
            session = services.register(
                **credentials, guest=guest, key=key, user_agent=user_agent_of(request)
            )
        except UsernameTaken as taken:
            if not services.has_registered(credentials["username"], guest, key):
                raise
            try:
                session = _login(request, credentials)
            except WrongCredentials:
                raise taken from None
        return Response(session_dict(session), status=201)


class LoginView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(
        operation_id="login",
        request=LoginSerializer,
        responses=SessionDict,
    )
    def post(self, request: Request) -> Response:
        """Log in.

        Get a new token. Those on other devices stay valid. After a lost answer, send it again.
        """
        values = validated(LoginSerializer, request.data)
        guest = guest_to_merge(request) if values.pop("merge_guest", False) else None
        return Response(session_dict(_login(request, values, guest)))


class LogoutView(APIView):
    @extend_schema(operation_id="logout", request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """Log out.

        End this token and its streams. A guest cannot come back afterwards.
        """
        validated(StrictSerializer, request.data)
        tokens.revoke(str(request.auth))
        return Response(status=204)


class PasswordView(APIView):
    @extend_schema(
        operation_id="change_password",
        request=PasswordSerializer,
        responses={204: None},
    )
    def post(self, request: Request) -> Response:
        """Change the password.

        Every other token of the user ends. After a lost answer, send it again.
        """
        user, passwords = caller(request), validated(PasswordSerializer, request.data)
        with own_password_attempt(request):
            services.change_password(user, **passwords, keep=str(request.auth))
        return Response(status=204)


class MeView(APIView):
    throttle_classes = (MoveThrottle,)
    delete_has_body = True

    @extend_schema(operation_id="get_me", responses=UserDict)
    def get(self, request: Request) -> Response:
        """Read the caller."""
        return Response(_user(caller(request)))

    @extend_schema(
        operation_id="rename_me",
        request=RenameSerializer,
        responses=UserDict,
    )
    def patch(self, request: Request) -> Response:
        """Change the display name."""
        user, changes = caller(request), validated(RenameSerializer, request.data)
        if "name" in changes:
            services.rename(user, changes["name"])
        return Response(_user(user))

    @extend_schema(operation_id="erase_me", request=EraseSerializer, responses={204: None})
    def delete(self, request: Request) -> Response:
        """Erase the account.

        Remove the name, username, password and tokens for good. Games stay, without the name.
        """
        user, values = caller(request), validated(EraseSerializer, request.data)
        if "password" in values:
            with own_password_attempt(request):
                services.require_password(user, values["password"])
        services.erase(user)
        return Response(status=204)


class PersonalDataView(APIView):
    @extend_schema(operation_id="export_me", responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> FileResponse:
        """Download your data.

        All that is held about you: `user`, and a list for each kind of record, such as `games`.
        """
        return personal_data.export_response(caller(request))
