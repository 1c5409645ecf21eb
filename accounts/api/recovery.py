"""/auth/recovery_code and /auth/recover."""

from datetime import datetime
from typing import Annotated, TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import recovery
from accounts.api.auth import caller, guest_to_merge, user_agent_of
from accounts.api.fields import MergeGuestField, PasswordField, UsernameField
from accounts.api.throttles import address_of, own_password_attempt
from accounts.api.views import SessionDict, session_dict
from accounts.limits import recovery_attempt
from accounts.models import RecoveryCode
from config.api.fields import StrictSerializer, TextField
from config.api.inputs import validated


class RecoveryCodeSerializer(StrictSerializer):
    password = PasswordField()


class RecoverSerializer(StrictSerializer):
    username = UsernameField()
    code = TextField(max_length=100, help_text="Case, width, spaces and dashes do not matter.")
    new_password = PasswordField()
    merge_guest = MergeGuestField()


class NewRecoveryCode(TypedDict):
    code: Annotated[str, "Shown only this once."]


class RecoveryStatus(TypedDict):
    created_at: Annotated[datetime | None, "Null without a code, as after one was used."]


class RecoveryCodeView(APIView):
    @extend_schema(operation_id="get_recovery_status", responses=RecoveryStatus)
    def get(self, request: Request) -> Response:
        """See whether you have a recovery code."""
        code = RecoveryCode.objects.filter(user=caller(request)).first()
        return Response(RecoveryStatus(created_at=code.created_at if code else None))

    @extend_schema(
        operation_id="create_recovery_code",
        request=RecoveryCodeSerializer,
        responses={201: NewRecoveryCode},
    )
    def post(self, request: Request) -> Response:
        """Make a recovery code.

        It can replace a forgotten password, once. Any earlier code ends.
        """
        password = validated(RecoveryCodeSerializer, request.data)["password"]
        with own_password_attempt(request):
            code = recovery.issue(caller(request), password)
        return Response(NewRecoveryCode(code=code), status=201)


class RecoverView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="recover", request=RecoverSerializer, responses=SessionDict)
    def post(self, request: Request) -> Response:
        """Recover an account.

        Spend its recovery code on a new password, and log in. Every other token ends.
        After a lost answer, log in with the new password.
        """
        values = validated(RecoverSerializer, request.data)
        guest = guest_to_merge(request) if values.pop("merge_guest", False) else None
        with recovery_attempt(values["username"], address_of(request)):
            session = recovery.recover(**values, user_agent=user_agent_of(request), guest=guest)
        return Response(session_dict(session))
