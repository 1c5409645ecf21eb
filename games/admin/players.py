"""Players: the list, each one's page, and what can be done to an account."""

from typing import Any

from django.contrib import admin
from django.db.models import Exists, Max, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse

from accounts import two_factor
from accounts.models import Ban, User
from accounts.names import names_of
from games.admin import filters, markup
from games.admin.base import Context, Operation, Section, number
from games.admin.forms import AccessForm, BanForm, VoidAllForm
from games.admin.related import MOST, log_rows, related
from games.models.moderation import ModerationEntry
from games.moderation import actions, collusion, evidence
from games.moderation.permissions import Action
from games.standings import profiles

_MOST_EVIDENCE_PAGES = 100_000

SANCTIONS = (
    Operation(
        "reset_name",
        "Reset name",
        "The player gets a neutral name, in past games too, and cannot change it until it is"
        " unlocked. Reports keep the name as it was.",
        Action.RESET_NAME,
        actions.reset_name,
        "The name is reset.",
        offered=lambda player: not player.erased,
    ),
    Operation(
        "unlock_name",
        "Unlock name",
        "The player can choose a name again.",
        Action.UNLOCK_NAME,
        actions.unlock_name,
        "The name is unlocked.",
        offered=lambda player: player.name_locked and not player.erased,
    ),
    Operation(
        "void_games",
        "Void all games",
        "Every game of this player, live or over, is voided for everyone in it, and ratings and"
        " statistics are recomputed. This cannot be undone.",
        Action.VOID,
        actions.void_all,
        "Games voided: {result}.",
        form=VoidAllForm,
        dangerous=True,
    ),
    Operation(
        "unban",
        "Unban",
        "The player can play again at once. Seats that CPUs took are not given back.",
        Action.UNBAN,
        actions.unban,
        "The ban is lifted.",
        offered=lambda player: player.is_banned,
    ),
    Operation(
        "ban",
        "Ban",
        "The player's streams close, their requests are refused with your reason, and CPUs take"
        " their online seats. This replaces any ban that they have now.",
        Action.BAN,
        actions.ban,
        "The player is banned.",
        offered=lambda player: not player.erased,
        form=BanForm,
        dangerous=True,
    ),
)
OPERATIONS = (
    Operation(
        "access",
        "Change access",
        "With a group, or as a superuser, the account can log in here. With neither it cannot.",
        Action.SET_ACCESS,
        actions.set_access,
        "Access is changed.",
        offered=lambda player: player.username is not None,
        form=AccessForm,
    ),
    Operation(
        "reset_password",
        "Reset password",
        "The player is logged out everywhere, and you are shown a new password once. Make sure"
        " first that the account belongs to the person who asks.",
        Action.RESET_PASSWORD,
        actions.reset_password,
        "The password is reset.",
        offered=lambda player: player.username is not None,
        result_template="new_password",
    ),
    Operation(
        "export_data",
        "Export data",
        "You get a file of all that is held about the player, without any hidden dice or any"
        " report about you. Make sure first that the account belongs to the person who asks.",
        Action.EXPORT,
        actions.export,
        "The data is exported.",
        offered=lambda player: not player.erased,
    ),
    *SANCTIONS,
    Operation(
        "erase",
        "Erase account",
        "The name, username and password go for good, from reports too. Games and the moderation"
        " log stay, under “Former player”. This cannot be undone.",
        Action.ERASE,
        actions.erase,
        "The account is erased.",
        offered=lambda player: not player.erased,
        dangerous=True,
    ),
)


def with_bans(users: QuerySet[User]) -> QuerySet[User]:
    bans = Ban.objects.in_force().covering(OuterRef("pk"), OuterRef("owner"))
    return users.annotate(is_banned=Exists(bans))


def status_badges(player: Any) -> str:
    """Badges for a player from `with_bans`."""
    kind = "guest" if player.guest else "bot" if player.is_bot else "registered"
    role = ["superuser"] if player.is_superuser else ["staff"] * player.is_staff
    sanctions = ["banned"] * player.is_banned + ["name_locked"] * player.name_locked
    return markup.badges("erased" if player.erased else kind, *role, *sanctions)


def pairings(player: User) -> Context:
    """For `parts/collusion.html`."""
    found = collusion.pairings_of(player.id)
    names = names_of(map(str, found))
    return {
        "pairings": [(markup.player_link(other, names), each) for other, each in found.items()],
        "colludes": any(each.flagged for each in found.values()),
        "fewest_games": collusion.FEWEST_GAMES,
    }


@admin.register(User)
class PlayerAdmin(Section):
    list_display = ("player", "username", "kind", "short_id", "joined")
    list_filter = (filters.PlayerKind, ("created_at", filters.DayRange))
    lookups = ("kind", "created_at_from", "created_at_to")
    ordering = ("-created_at", "-id")
    search_fields = ("name",)
    search_help_text = "Name, username or id"
    operations = OPERATIONS

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return with_bans(User.objects.all())

    def search(self, rows: QuerySet[User], term: str) -> QuerySet[User]:
        return rows & filters.players_matching(term)

    @admin.display(description="Name")
    def player(self, player: User) -> str:
        return str(player)

    @admin.display
    def kind(self, player: User) -> str:
        return status_badges(player)

    @admin.display(description="Id")
    def short_id(self, player: User) -> str:
        return markup.short_id(player.id)

    @admin.display(description="Joined (UTC)")
    def joined(self, player: User) -> str:
        return markup.moment(player.created_at)

    def overview(self, request: HttpRequest, row: User) -> HttpResponse:
        context: Context = {
            "badges": status_badges(row),
            "ban": Ban.objects.in_force().filter(user=row).first(),
            "groups": row.groups.all(),
            "two_factor": row.is_staff and two_factor.is_on(row),
            "last_seen": row.tokens.aggregate(at=Max("last_used_at"))["at"],
            "profile": profiles.profile(row),
            "actions_url": markup.url("games_moderationentry_changelist", moderator=row.id),
            **related(request, player=row),
        }
        # The log cannot change, so it still names the guests that were merged into this account.
        entries = ModerationEntry.objects.filter(player__in=[row, *row.merged_guests.all()])
        context["entries"] = log_rows(request, entries)
        if request.user.has_perm("games.view_game"):
            context |= _games(row, number(request, "page", 1, _MOST_EVIDENCE_PAGES))
        return self.render(request, row, "player", **context)


def _games(player: User, page: int) -> Context:
    # Pages overlap by half, so that no run of that length is split between two.
    found = evidence.evidence_of(player.id, skip=(page - 1) * evidence.GAMES // 2)
    latest = player.played.select_related("game").order_by("-created_at", "-game_id")[:MOST]
    return {
        "evidence": found,
        **pairings(player),
        "page": page,
        "challenges": [
            {
                "url": markup.url("games_game_change", game.game_id),
                "game": markup.game_link(game.game_id),
                "at": markup.moment(game.at),
                "moves": game.challenges,
            }
            for game in found.games
            if game.challenges
        ],
        "games": [
            {
                "link": markup.game_link(part.game_id),
                "at": markup.moment(part.created_at),
                "status": markup.badges(part.game.status),
                "part": part,
            }
            for part in latest
        ],
        "games_url": markup.url("games_game_changelist", players__user=player.id),
    }
