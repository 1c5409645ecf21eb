"""Sending to a route, and holding the answer to the schema."""

import functools

import httpx
import schemathesis

from config.api.problems import CONTENT_TYPE
from tests.support.openapi import PREFIX, closed_schema

_problems_checked = set()  # Every route's problems have one shape.


@functools.cache
def _validator():
    return schemathesis.openapi.from_dict(closed_schema())


def send(http, route, url, **options):
    """A stream is read up to the end of its first frame."""
    with http.stream(route.method, url, **options) as answer:
        if answer.headers.get("Content-Type") != "text/event-stream":
            answer.read()
            return answer
        frame = "\n".join(iter(answer.iter_lines().__next__, ""))
    return httpx.Response(200, headers=answer.headers, text=frame, request=answer.request)


def code_of(route, answer):
    """The problem's code, or "ok". Fails on an answer that the schema does not describe."""
    said = f"{route}: {answer.request.url.raw_path[:200]} {answer.request.content[:200]}"
    said += f" got {answer.status_code} {answer.text[:300]}"
    documented = route.operation["responses"].get(str(answer.status_code))
    assert documented is not None, said
    assert answer.status_code < 500, said
    kind = answer.headers.get("Content-Type", "").partition(";")[0]
    assert not answer.content or kind in documented["content"], said
    if kind.endswith("json") and (answer.status_code, answer.content) not in _problems_checked:
        _validator()[PREFIX + route.path][route.method].validate_response(answer)
    if kind != CONTENT_TYPE:
        return "ok"
    _problems_checked.add((answer.status_code, answer.content))
    return answer.json()["code"]
