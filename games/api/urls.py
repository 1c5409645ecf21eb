from django.urls import include, path

from games.api import (
    coaching,
    history,
    moderation,
    notifications,
    people,
    push,
    site,
    standings,
    talk,
)
from games.api.bots import views as bots
from games.api.play import commands, games, invitations, moves, presets, rooms
from games.api.stream.views import StreamView
from games.api.tournaments import commands as tournament_commands
from games.api.tournaments import reading as tournaments


class GamesView(history.GameListView, games.NewGameView):
    """Two features share this address."""


class TournamentsView(tournaments.TournamentListView, tournament_commands.NewTournamentView):
    """Listing and making share this address."""


# Patterns are tried in order, so the busiest come first.
_on_a_game = [
    path("call", moves.CallView.as_view()),
    path("challenge", moves.ChallengeView.as_view()),
    path("continue", moves.ContinueView.as_view()),
    path("exact", moves.ExactView.as_view()),
    path("stream", StreamView.as_view()),
    path("say", talk.SayView.as_view()),
    path("join", commands.RejoinView.as_view()),
    path("start", commands.StartView.as_view()),
    path("pause", commands.PauseView.as_view()),
    path("resume", commands.ResumeView.as_view()),
    path("leave", commands.LeaveView.as_view()),
    path("kick", commands.KickView.as_view()),
    path("invitations", invitations.InviteView.as_view()),
    path("invitations/<id:user>", invitations.InvitationView.as_view()),
    path("rematch", commands.RematchView.as_view()),
    path("events", games.EventsView.as_view()),
    path("hand", games.HandView.as_view()),
    path("hint", games.HintView.as_view()),
    path("review", history.ReviewView.as_view()),
    path("review/<int:version>", history.MoveDetailView.as_view()),
    path("review/<int:version>/retry", coaching.RetryView.as_view()),
    path("solo_rating", standings.SoloChangeView.as_view()),
    path("export", history.ExportView.as_view()),
    path("reports", moderation.ReportsView.as_view()),
]

_on_a_tournament = [
    path("stream", tournaments.TournamentStreamView.as_view()),
    path("join", tournament_commands.JoinView.as_view()),
    path("leave", tournament_commands.LeaveView.as_view()),
    path("start", tournament_commands.StartView.as_view()),
    path("remove", tournament_commands.RemoveView.as_view()),
    path("hold", tournament_commands.HoldView.as_view()),
    path("resume", tournament_commands.ResumeView.as_view()),
    path("end", tournament_commands.EndView.as_view()),
    path("cancel", tournament_commands.CancelView.as_view()),
    path("again", tournament_commands.AgainView.as_view()),
    path("season", tournaments.SeasonView.as_view()),
    path("export", tournaments.StandingsExportView.as_view()),
]

urlpatterns = [
    path("games/<id:id>/", include(_on_a_game)),
    path("games/<id:id>", games.GameView.as_view()),
    path("games", GamesView.as_view()),
    path("me/inbox", notifications.InboxView.as_view()),
    path("me/stream", notifications.InboxStreamView.as_view()),
    path("me/push", push.PushView.as_view()),
    path("rooms", rooms.RoomsView.as_view()),
    path("rooms/quick", rooms.QuickPlayView.as_view()),
    path("rooms/<str:code>", rooms.RoomView.as_view()),
    path("rooms/<str:code>/join", rooms.JoinRoomView.as_view()),
    path("presets", presets.PresetsView.as_view()),
    path("status", site.StatusView.as_view()),
    path("operator", site.OperatorView.as_view()),
    path("phrases", talk.PhrasesView.as_view()),
    path("bots", bots.OnlineBotsView.as_view()),
    path("me/bots", bots.OwnBotsView.as_view()),
    path("me/bots/<id:id>", bots.OwnBotView.as_view()),
    path("me/bots/<id:id>/token", bots.BotTokenView.as_view()),
    path("games/export", history.HistoryExportView.as_view()),
    path("users/<id:id>", standings.ProfileView.as_view()),
    path("users", people.SearchView.as_view()),
    path("me/opponents", people.OpponentsView.as_view()),
    path("me/relations/<id:user>", people.RelationView.as_view()),
    path("me/following", people.FollowingView.as_view()),
    path("me/following/<id:user>", people.FollowView.as_view()),
    path("me/blocks", people.BlocksView.as_view()),
    path("me/blocks/<id:user>", people.BlockView.as_view()),
    path("me/privacy", people.PrivacyView.as_view()),
    path("leaderboard", standings.LeaderboardView.as_view()),
    path("leaderboard/solo", standings.SoloLeaderboardView.as_view()),
    path("me/insights", coaching.InsightsView.as_view()),
    path("me/drills", coaching.DrillProgressView.as_view()),
    path("me/drills/next", coaching.NextDrillView.as_view()),
    path("drills/daily", coaching.DailyView.as_view()),
    path("drills/<id:id>", coaching.DrillView.as_view()),
    path("drills/<id:id>/answer", coaching.AnswerView.as_view()),
    path("tournaments/<id:id>/", include(_on_a_tournament)),
    path("tournaments/<id:id>", tournaments.TournamentView.as_view()),
    path("tournaments/codes/<str:code>", tournaments.CodeView.as_view()),
    path("tournaments", TournamentsView.as_view()),
]
