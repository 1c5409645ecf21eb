from django.urls import include, path

from accounts.api import views as account_views
from games.api import command_views, game_views, history_views, report_views, room_views
from games.api.stream.views import StreamView

# Patterns are tried in order, so the busiest come first.
_on_a_game = [
    path("call", command_views.CallView.as_view()),
    path("challenge", command_views.ChallengeView.as_view()),
    path("continue", command_views.ContinueView.as_view()),
    path("exact", command_views.ExactView.as_view()),
    path("stream", StreamView.as_view()),
    path("join", command_views.RejoinView.as_view()),
    path("start", command_views.StartView.as_view()),
    path("pause", command_views.PauseView.as_view()),
    path("resume", command_views.ResumeView.as_view()),
    path("leave", command_views.LeaveView.as_view()),
    path("kick", command_views.KickView.as_view()),
    path("rematch", command_views.RematchView.as_view()),
    path("events", game_views.EventsView.as_view()),
    path("hand", game_views.HandView.as_view()),
    path("hint", game_views.HintView.as_view()),
]

urlpatterns = [
    path("games/<id:id>/", include(_on_a_game)),
    path("games/<id:id>", game_views.GameView.as_view()),
    path("games", game_views.GamesView.as_view()),
    path("rooms", room_views.RoomsView.as_view()),
    path("rooms/quick", room_views.QuickPlayView.as_view()),
    path("rooms/<str:code>", room_views.RoomView.as_view()),
    path("rooms/<str:code>/join", room_views.JoinRoomView.as_view()),
    path("presets", game_views.PresetsView.as_view()),
    *account_views.urlpatterns,
    *history_views.urlpatterns,
    *report_views.urlpatterns,
]
