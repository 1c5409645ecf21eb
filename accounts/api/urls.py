from django.urls import path

from accounts.api import (
    devices,
    recovery,
    schema,  # noqa: F401 - importing it registers it
    views,
)

urlpatterns = [
    path("auth/guest", views.GuestView.as_view()),
    path("auth/register", views.RegisterView.as_view()),
    path("auth/login", views.LoginView.as_view()),
    path("auth/logout", views.LogoutView.as_view()),
    path("auth/password", views.PasswordView.as_view()),
    path("auth/recovery_code", recovery.RecoveryCodeView.as_view()),
    path("auth/recover", recovery.RecoverView.as_view()),
    path("me", views.MeView.as_view()),
    path("me/export", views.PersonalDataView.as_view()),
    path("me/tokens", devices.DevicesView.as_view()),
    path("me/tokens/<id:id>", devices.DeviceView.as_view()),
]
