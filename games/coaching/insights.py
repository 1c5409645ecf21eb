"""A player's insights, from the notes that workers have stored."""

from typing import Annotated

import msgspec

from accounts.models import User
from games.coaching.findings import Findings, findings
from games.coaching.notes import Notes
from games.models.coaching import Study
from games.standings import profiles


class Insights(Findings):
    pending: Annotated[int, "How many games are waiting for their first review."]
    results: profiles.Results


def insights(user: User) -> Insights:
    studies = Study.objects.filter(user_id=user.id).order_by("-finished_at", "game_id")
    rows = list(studies.values_list("game_id", "notes", "due_at"))
    career = [(str(game), msgspec.convert(notes, Notes)) for game, notes, _ in rows if notes]
    return {
        **findings(career),
        "pending": sum(1 for _, notes, due_at in rows if due_at and not notes),
        "results": profiles.results(user),
    }
