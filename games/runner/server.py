"""The API, as a bot uses it."""

import threading
import time
from contextlib import suppress
from typing import Any

import httpx

PATIENCE = 25  # Seconds. A quiet stream sends a comment every ten.
RETRY_SECONDS = 1


class Unavailable(Exception):
    """The server is down, restarting or busy. The request may be made again after `wait`."""

    def __init__(self, why: str, wait: float = RETRY_SECONDS) -> None:
        super().__init__(why)
        self.wait = wait


class Refused(Exception):
    """The server understood the request, and will not do it."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class Stop(Exception):
    """Nothing more can be done with this server and token."""


class Server:
    def __init__(self, url: str, token: str) -> None:
        self.url = url
        self._http = httpx.Client(
            base_url=f"{url}/api/v1", headers={"Authorization": f"Bearer {token}"}, timeout=PATIENCE
        )

    def get(self, path: str, **query: Any) -> Any:
        return self.send("GET", path, params=query)

    def post(self, path: str, **body: Any) -> Any:
        return self.send("POST", path, json=body)

    def send(self, method: str, path: str, **options: Any) -> Any:
        try:
            answer = self._http.request(method, path, **options)
        except httpx.RequestError as error:
            raise Unavailable(str(error) or type(error).__name__) from None
        if answer.status_code == httpx.codes.TOO_MANY_REQUESTS or answer.is_server_error:
            wait = answer.headers.get("Retry-After", "")
            why = f"{answer.status_code} {answer.reason_phrase}"
            raise Unavailable(why, int(wait) if wait.isdecimal() else RETRY_SECONDS)
        if answer.has_redirect_location:  # Following it could hand the token to another host.
            raise Stop(f"{self.url} redirects to {answer.headers['Location']}. Check --server.")
        try:
            body = answer.json()
            if answer.is_success:
                return body
            code, detail = body["code"], body["detail"]
        except (KeyError, TypeError, ValueError):
            raise Stop(f"{self.url} does not answer as a Liar's Dice server does.") from None
        if code == "not_authenticated":
            raise Stop("The server does not know this token. Get a new one on the account page.")
        raise Stop(detail) if code == "banned" else Refused(code, detail)

    def ring_on_changes(self, bell: threading.Event) -> None:
        """Set `bell` at each frame of the inbox's stream, for as long as the process lives."""
        while True:
            # Whoever waits for the bell also looks now and then, and reports what is wrong.
            with suppress(httpx.HTTPError), self._http.stream("GET", "/me/stream") as stream:
                for line in stream.iter_lines():
                    if line.startswith("data:"):
                        bell.set()
            time.sleep(RETRY_SECONDS)
