"""How the API answers a `Refusal`."""

from django.utils.translation import gettext

from config.api.problems import Problem, as_problem
from games.api.wording import in_words
from games.engine import Refusal


@as_problem.register
def _refusal_problem(refusal: Refusal) -> Problem:
    detail = refusal.explain(gettext, in_words)
    errors = {"errors": {refusal.field: [detail]}} if refusal.field else {}
    return Problem(refusal.code, detail, **errors | dict(refusal.extra))
