"""How the API answers a `Refusal`."""

from typing import Any

from django.utils.translation import gettext

from config.api.problems import Problem, as_problem
from games.api.wording import in_words
from games.engine import Refusal


@as_problem.register
def _refusal_problem(refusal: Refusal) -> Problem:
    detail = refusal.explain(gettext, in_words)
    errors = {"errors": {refusal.field: [detail]}} if refusal.field else {}
    particulars: dict[str, Any] = errors | refusal.extra
    return Problem(refusal.code, detail, **particulars)
