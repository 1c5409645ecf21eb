"""Routes for looking back: review, export, profiles and the leaderboard."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
