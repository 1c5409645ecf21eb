"""A browser's subscription to Web Push."""

from contextlib import suppress
from typing import Annotated, TypedDict

from django.conf import settings
from django.http.request import split_domain_port
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import tokens
from accounts.api.auth import caller
from accounts.api.throttles import MoveThrottle
from config.api.fields import LenientInteger, StrictSerializer, TextField
from config.api.inputs import validated
from config.api.problems import Problem
from games.notifications import subscriptions

LONGEST_ENDPOINT = 2000
AUTH_BYTES = 16


class PushSettings(TypedDict):
    public_key: Annotated[
        str | None, "The `applicationServerKey`, in base64url. Null if this server sends no pushes."
    ]


def _expiration_time() -> LenientInteger:
    return LenientInteger(
        required=False, allow_null=True, min_value=0, max_value=2**53 - 1, help_text="Ignored."
    )


class PushKeysSerializer(StrictSerializer):
    p256dh = TextField()
    auth = TextField()

    def validate_p256dh(self, text: str) -> str:
        with suppress(ValueError):
            if subscriptions.is_public_key(key := subscriptions.decode(text)):
                return subscriptions.encode(key)
        raise serializers.ValidationError(_("Give a P-256 public key of 65 bytes, in base64url."))

    def validate_auth(self, text: str) -> str:
        with suppress(ValueError):
            if len(secret := subscriptions.decode(text)) == AUTH_BYTES:
                return subscriptions.encode(secret)
        raise serializers.ValidationError(_("Give a secret of 16 bytes, in base64url."))


class PushSubscriptionSerializer(StrictSerializer):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint = TextField(max_length=LONGEST_ENDPOINT)
    expirationTime = _expiration_time()
    keys = PushKeysSerializer()

    def validate_endpoint(self, endpoint: str) -> str:
        if not subscriptions.service_of(endpoint):
            message = _("This address does not belong to a push service that this server knows.")
            raise serializers.ValidationError(message)
        return endpoint


class PushEndSerializer(StrictSerializer):
    """The subscription, of which only the address is read."""

    endpoint = TextField(required=False, max_length=LONGEST_ENDPOINT)
    expirationTime = _expiration_time()
    keys = PushKeysSerializer(required=False)


class PushView(APIView):
    throttle_classes = (MoveThrottle,)

    @extend_schema(operation_id="push_settings", responses=PushSettings)
    def get(self, request: Request) -> Response:
        """Get the key for subscribing to pushes."""
        return Response(_settings())

    @extend_schema(
        operation_id="push_subscribe",
        request=PushSubscriptionSerializer,
        responses={201: PushSettings},
    )
    def post(self, request: Request) -> Response:
        """Get pushes on this device.

        They come in the language of this request, until its token ends. A repeat is harmless.
        """
        if not settings.PUSH:
            raise Problem("forbidden", _("This server sends no push notifications."))
        values = validated(PushSubscriptionSerializer, request.data)
        subscriptions.subscribe(
            caller(request),
            tokens.digest(str(request.auth)),
            values["endpoint"],
            language=get_language(),
            site=split_domain_port(request.get_host())[0],
            **values["keys"],
        )
        return Response(_settings(), 201)

    @extend_schema(
        operation_id="push_unsubscribe", request=PushEndSerializer, responses={204: None}
    )
    def delete(self, request: Request) -> Response:
        """Stop pushes to a device.

        With no body, stops those that this token asked for.
        """
        endpoint = validated(PushEndSerializer, request.data).get("endpoint")
        subscriptions.unsubscribe(caller(request), tokens.digest(str(request.auth)), endpoint)
        return Response(status=204)


def _settings() -> PushSettings:
    return {"public_key": subscriptions.public_key() if settings.PUSH else None}
