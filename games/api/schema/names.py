"""The names of the schema's components. Generated clients use them, so none may change."""

from collections.abc import Iterable
from typing import Any, get_args

from accounts.api.views import SessionDict, UserDict
from config.api.problems import TABLE, ProblemBody
from config.api.schema.components import Components, Schema, pascal_case
from games.api.play.setup import PRESET_NAMES
from games.api.schema.events import add_events
from games.coaching import findings, library, measures
from games.coaching.shapes import DrillDict, DrillKind
from games.engine import commands, phrases, state, views
from games.engine.events import play
from games.engine.events.envelope import EventDict
from games.engine.rules import moves, options, outcomes
from games.engine.table import results, setup
from games.models.moderation import Report
from games.review import export, shapes
from games.standings import leaderboard, solo_board
from games.tournaments.core import state as tournament
from games.tournaments.documents import TournamentDict

# The classes that the schema knows by another name than their own.
RENAMED: dict[type, str] = {
    DrillDict: "Drill",
    EventDict: "Event",
    leaderboard.RatingDict: "Rating",
    leaderboard.RatingChangeDict: "RatingChange",
    moves.MoveDict: "Move",
    play.DiceRevealed: "Reveal",
    play.JudgedCall: "CallMade",
    ProblemBody: "Problem",
    SessionDict: "Session",
    solo_board.SoloRatingDict: "SoloRating",
    TournamentDict: "Tournament",
    UserDict: "User",
    views.RoundView: "Round",
    views.SeatView: "Seat",
    views.View: "Game",
}

# A `Literal` or a choice field gets the name of the entry that has its values.
ENUMS: dict[str, Iterable[str]] = {
    **{pascal_case(name): values for name, values in options.OPTIONS.items()},
    "AbandonReason": get_args(commands.AbandonReason),
    "Cause": get_args(shapes.Cause),
    "Comparison": get_args(shapes.Comparison),
    "ConflictName": [conflict.name for conflict in options.CONFLICTS],
    "Direction": get_args(findings.Direction),
    "DrillKind": get_args(DrillKind),
    "EntrantStatus": get_args(tournament.EntrantStatus),
    "ErrorCode": TABLE,
    "Explanation": get_args(shapes.Explanation),
    "ExportFormat": get_args(export.Format),
    "Factor": get_args(shapes.Factor),
    "FaultReason": findings.FAULTS,
    "Fortune": get_args(shapes.Fortune),
    "Judgement": get_args(shapes.Judgement),
    "LeaveReason": get_args(state.LeaveReason),
    "Level": setup.LEVELS,
    "Mode": setup.MODES,
    "MoveKind": get_args(moves.MoveKind),
    "OptionName": options.OPTIONS,
    "Pace": setup.PACES,
    "PausedBy": get_args(state.PausedBy),
    "Phase": get_args(state.Phase),
    "Phrase": phrases.PHRASES,
    "PhraseKind": get_args(phrases.PhraseKind),
    "PresetName": PRESET_NAMES,
    "Reason": get_args(shapes.Reason),
    "ReportReason": Report.Reason.values,
    "Result": get_args(results.Result),
    "SeatKind": get_args(state.SeatKind),
    "Showdown": get_args(moves.Showdown),
    "StandardPresetName": options.PRESETS,
    "Status": state.STATUSES,
    "TellName": get_args(measures.TellName),
    "Theme": library.THEMES,
    "TableStatus": get_args(tournament.TableStatus),
    "TournamentEndReason": get_args(tournament.EndReason),
    "TournamentStatus": tournament.STATUSES,
    "Verdict": get_args(outcomes.Verdict),
}


def add_components(result: Schema, **_: Any) -> Schema:
    """A drf-spectacular postprocessing hook."""
    components = Components(result, RENAMED, ENUMS)
    components.complete()
    add_events(components)
    # Events store only the options of their own rules version, so later ones may be absent.
    first = sorted(option.name for option in options.REGISTRY if option.since == 1)
    rules = components.object_of(options.Rules)
    components.add("Rules", rules | {"description": "The rule options.", "required": first})
    stored_setup = components.object_of(setup.Setup)
    always = [name for name in stored_setup["required"] if name not in setup.LATER_FIELDS]
    components.add("Setup", stored_setup | {"required": always})
    result["components"]["schemas"] = dict(sorted(result["components"]["schemas"].items()))
    return result
