"""Each column of this app that holds a user. `accounts.holdings` says what the parts mean."""

from accounts.holdings import Holding, declare, drop, keep, move
from games.coaching.updates import merge_solo_games, merge_studies
from games.models import Game, HeldSeat, IdempotencyKey, MergedGuest, Player, Presence
from games.models.coaching import DailyAnswer, Drill, Study
from games.models.moderation import ModerationEntry, Report
from games.models.people import Block, Follow, Privacy
from games.models.push import PushSubscription
from games.models.ratings import FormerRating, Meeting, Rating, RatingChange, Tally
from games.models.solo import SoloGame, SoloRating
from games.models.tournaments import Member, Tournament
from games.personal_data.export import games_of
from games.personal_data.merging import merge_games, merge_held_seats
from games.standings.tallies import COUNTS
from games.tournaments.moderation import merge_members

_SKILL = ("rating", "mu", "sigma", "games", "opponents")
_PART = ("place", "rounds", "stake", *COUNTS)

# Tournaments. They come first, since they are locked before games.
declare(
    Holding(
        Member,
        "user",
        merge=merge_members,
        section="tournaments",
        columns=("tournament_id", "tournament__name", "status", "rank", "points"),
    ),
    Holding(
        Tournament,
        "organiser",
        merge=keep,
        section="tournaments_organised",
        columns=("created_at", "id", "name"),
    ),
)

# Games. `merge_games` also moves the tallies, and writes the `MergedGuest` rows.
declare(
    Holding(Player, "user", merge=merge_games, section="games", read=games_of),
    Holding(
        Tally,
        "user_id",
        merge=keep,
        section="statistics",
        columns=("finished_at", "game_id", "preset", "seats", "cpu_level", "won", *_PART),
    ),
    # The export's `merged_guests` and `games` say the same.
    Holding(MergedGuest, "guest_id", merge=keep, section=None),
    Holding(MergedGuest, "account_id", merge=keep, section=None),
    Holding(Presence, "user_id", merge=move, section="presence", columns=("seen_at", "game_id")),
    Holding(
        IdempotencyKey,
        "user_id",
        merge=drop,
        section="idempotency_keys",
        columns=("created_at", "key", "game_id"),
    ),
)

# The inbox. Handing over a game also moves its turn, and the invitations that the guest sent.
declare(
    Holding(HeldSeat, "user", merge=merge_held_seats, section="invitations", columns=("game_id",)),
    Holding(
        HeldSeat,
        "invited_by",
        merge=keep,
        section="invitations_sent",
        columns=("game_id", "user_id"),
    ),
    Holding(Game, "turn_user", merge=keep, section=None),  # It follows from `games`.
    # It ends with the guest's token. Its keys are secrets, so they stay out of the export.
    Holding(
        PushSubscription,
        "token__user",
        merge=keep,
        section="push_subscriptions",
        columns=("updated_at", "endpoint", "language", "site"),
    ),
)

# People. Who follows or blocks a user is the other player's data.
_RELATION = ("created_at", "other_id")
declare(
    Holding(Follow, "user", merge=move, section="following", columns=_RELATION),
    Holding(Follow, "other", merge=move, section=None),
    Holding(Block, "user", merge=move, section="blocks", columns=_RELATION),
    Holding(Block, "other", merge=move, section=None),
    Holding(Privacy, "user", merge=drop, section="privacy", columns=("only_followed_may_invite",)),
)

# Online ratings, of which a guest has none.
declare(
    Holding(Rating, "user", merge=keep, section="ratings", columns=(*_SKILL, "provisional")),
    Holding(
        RatingChange,
        "user_id",
        merge=keep,
        section="rating_changes",
        columns=("finished_at", "game_id", "place", "players", "change", *_SKILL),
    ),
    # These only repeat what `rating_changes` and `games` hold.
    Holding(FormerRating, "user", merge=keep, section=None),
    Holding(Meeting, "user_id", merge=keep, section=None),
    Holding(Meeting, "other_id", merge=keep, section=None),
)

# The coach. Merging solo games also hands over the solo rating.
declare(
    Holding(
        SoloGame,
        "user_id",
        merge=merge_solo_games,
        section="solo_rating_changes",
        columns=("created_at", "game_id", "level", "won", "change", "mean", "deviation"),
    ),
    Holding(
        SoloRating,
        "user",
        merge=keep,
        section="solo_ratings",
        columns=("rating", "deviation", "games", "provisional"),
    ),
    Holding(
        Study,
        "user_id",
        merge=merge_studies,
        section="insights",
        columns=("finished_at", "game_id", "notes"),
    ),
    Holding(
        Drill,
        "user",
        merge=move,
        section="drills",
        columns=("id", "game_id", "version", "streak", "due_at", "answered_at"),
    ),
    Holding(
        DailyAnswer, "user", merge=move, section="daily_answers", columns=("day", "good", "judged")
    ),
)

# Moderation. A report's game, time and text, and a moderator's note, would tell a player who
# reported them. The log can never change, so a merged guest's entries keep the guest's id.
declare(
    Holding(
        Report,
        "reporter",
        merge=move,
        section="reports_sent",
        columns=("created_at", "game_id", "seat", "reason", "text", "status"),
    ),
    Holding(
        Report,
        "player",
        merge=move,
        section="reports_received",
        columns=("reason", "status", "player_name"),
    ),
    Holding(
        ModerationEntry,
        "player",
        merge=keep,
        section="moderation",
        columns=("at", "action", "detail"),
    ),
    Holding(
        ModerationEntry,
        "moderator",
        merge=keep,
        section="actions_as_moderator",
        columns=("at", "action"),
    ),
)
