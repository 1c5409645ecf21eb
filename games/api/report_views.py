"""Reporting a player to the moderators."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
