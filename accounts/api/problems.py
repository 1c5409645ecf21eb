"""How the API answers each `AccountError`."""

from datetime import UTC

from accounts import errors
from config.api.problems import Problem, as_problem, invalid

_CODES: dict[type[errors.AccountError], str] = {
    errors.InvalidToken: "not_authenticated",
    errors.WrongCredentials: "not_authenticated",
    errors.WrongRecoveryCode: "not_authenticated",
    errors.MalformedRecoveryCode: "not_authenticated",
    errors.UsernameTaken: "username_taken",
    errors.UsernameImitates: "username_taken",
    errors.AlreadyRegistered: "forbidden",
    errors.NotRegistered: "forbidden",
}


@as_problem.register
def _account_problem(error: errors.AccountError) -> Problem:
    match error:
        case errors.LimitReached():
            return Problem("throttled", error.explain(), retry_after=error.wait)
        case errors.WrongPassword():
            # Not a 401, which tells a client that its token has ended.
            return invalid({error.field: error.explain()})
        case errors.NotAGuest():
            return invalid({"merge_guest": error.explain()})
        case errors.Banned():
            until = error.until and error.until.astimezone(UTC)
            return Problem("banned", error.explain(), reason=error.reason, until=until)
    return Problem(_CODES[type(error)], error.explain())
