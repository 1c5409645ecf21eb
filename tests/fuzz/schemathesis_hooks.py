import schemathesis


@schemathesis.hook
def before_call(context, case, kwargs):
    """A random version is nearly always stale, and random keys collide: either stops a command
    at the door. Those that are well formed are dropped, so that games get played."""
    version = case.body.get("expected_version") if isinstance(case.body, dict) else None
    if type(version) is int and 0 <= version < 2**31:
        del case.body["expected_version"]
    if case.headers and len(str(case.headers.get("Idempotency-Key", ""))) < 8:
        case.headers.pop("Idempotency-Key", None)
