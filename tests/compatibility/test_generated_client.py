"""A Python client, generated from the schema as a client author would, plays a game."""

import importlib
import json
import subprocess
import sys
from types import SimpleNamespace

import httpx
import pytest

from tests.support.openapi import schema

PACKAGE = "generated_dice_client"


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    """The client's package, its models, and a function that calls one of its operations."""
    folder = tmp_path_factory.mktemp("client")
    (folder / "schema.json").write_text(json.dumps(schema()))
    (folder / "config.json").write_text('{"post_hooks": []}')  # Formatting it only takes time.
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--meta=none"]
    command += ["--path=schema.json", "--config=config.json", f"--output-path={PACKAGE}"]
    subprocess.run([*command, "--fail-on-warning"], cwd=folder, check=True)

    def call(operation, *args, **kwargs):
        return importlib.import_module(f"{PACKAGE}.api.{operation}").sync(*args, **kwargs)

    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        models = importlib.import_module(f"{PACKAGE}.models")
        yield SimpleNamespace(package=sys.modules[PACKAGE], models=models, call=call)


@pytest.fixture(scope="module")
def played(generated, live_stack):
    """The client, and its view of a finished game in which each round had one call."""
    package, models, call = generated.package, generated.models, generated.call
    options = {"base_url": live_stack.url, "verify_ssl": False, "httpx_args": {"trust_env": False}}
    with package.Client(**options) as stranger:
        session = call("auth.create_guest", client=stranger, body=models.GuestRequest(name="Mio"))
    with package.AuthenticatedClient(token=session.token, **options) as client:
        setup = models.NewGameRequest(mode=models.Mode.PASS_AND_PLAY, dice=2)
        game = call("games.games_create", client=client, body=setup)
        assert (game.status, game.round_, game.phase) == (models.Status.LOBBY, None, None)
        game = call("games.games_start_create", game.id, client=client, body=models.SeedRequest())
        while game.status is models.Status.PLAYING:
            if game.can_continue:
                command, body = "continue", models.VersionedRequest()
            elif game.legal.challenge:
                command, body = "challenge", models.VersionedRequest()
            else:
                command, body = "call", models.CallRequest(quantity=2, face=5)
            game = call(f"games.games_{command}_create", game.id, client=client, body=body)
        yield client, game


def test_it_plays_a_game_and_reads_typed_events(generated, played):
    models, (client, game) = generated.models, played
    assert game.status is models.Status.FINISHED
    page = generated.call("games.games_events_retrieve", game.id, client=client)
    calls = [event.data for event in page.results if isinstance(event, models.CallMadeEvent)]
    assert [call.quantity for call in calls] == [2] * game.round_.number
    assert not [event for event in page.results if isinstance(event, models.UnknownEvent)]
    assert isinstance(page.outcomes[-1].verdict, models.Verdict)
    late = models.CallRequest(quantity=1, face=2)
    problem = generated.call("games.games_call_create", game.id, client=client, body=late)
    assert problem.code is models.ErrorCode.GAME_OVER


def test_it_survives_what_a_later_release_adds(generated, played):
    models, (client, game) = generated.models, played

    def answered_with(body, operation, status=200):
        later = httpx.MockTransport(lambda request: httpx.Response(status, json=body))
        mocked = generated.package.Client("http://localhost", httpx_args={"transport": later})
        return generated.call(f"games.{operation}", game.id, client=mocked)

    view = game.to_dict() | {"preset": "lives", "paused": "vote"}
    view["rules"]["wild_ones"] = "sometimes"
    read = answered_with(view, "games_retrieve")
    assert (read.preset, read.paused, read.rules.wild_ones) == ("lives", "vote", "sometimes")

    problem = {"status": 409, "code": "too_loud", "title": "Too loud", "detail": "Hush."}
    assert answered_with(problem, "games_retrieve", 409).code == "too_loud"

    page = generated.call("games.games_events_retrieve", game.id, client=client).to_dict()
    page["results"][0]["data"]["mode"] = "tournament"
    page["results"][1] |= {"type": "phrase_said", "data": {"phrase": "good_luck"}}
    created, unknown, *_ = answered_with(page, "games_events_retrieve").results
    assert (type(created), created.data.mode) == (models.GameCreatedEvent, "tournament")
    assert (type(unknown), unknown.data["phrase"]) == (models.UnknownEvent, "good_luck")
