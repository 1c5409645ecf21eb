"""The webhook, against a stand-in on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from config import env
from config.runtime import reporting, server
from config.runtime.lanes import Busy
from games.models import Heartbeat
from games.models.site import Site
from games.scheduling import liveness
from games.site import usage
from tests.admin.support import report_of


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.bodies.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(self.server.status)
        self.send_header("Location", "/moved")
        self.end_headers()

    def do_GET(self):
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def hook(settings):
    with HTTPServer(("127.0.0.1", 0), Receiver) as stand_in:
        stand_in.bodies, stand_in.status = [], 204
        settings.WEBHOOK_URL = f"http://127.0.0.1:{stand_in.server_port}/secret-path"
        threading.Thread(target=stand_in.serve_forever, args=[0.01]).start()
        yield stand_in
        stand_in.shutdown()


def web_reports():
    async_to_sync(reporting.report)(sync_to_async(lambda function: function()))


def after(clock, seconds, *, worker=True):
    """Time passes with a web process alive all along, and then it reports."""
    clock.skip(seconds=seconds)
    Heartbeat.objects.filter(role="web").update(seen_at=clock.now)
    if worker:
        liveness.beat(Heartbeat.Role.WORKER)
    web_reports()


def test_each_report_is_told_once_in_our_own_words(hook, clock, ann, game):
    first = report_of(ann, game, text="Bob holds 66622")
    after(clock, 0)
    others = [report_of(ann, game, reason=reason) for reason in ("name", "other")]
    after(clock, 1)  # Another web process, too soon.
    assert hook.bodies == [
        {
            "event": "new_reports",
            "text": "1 new report in the moderators' queue.",
            "reports": [{"id": first.id, "reason": "cheating"}],
        }
    ]
    after(clock, 15)
    after(clock, 16)
    assert [each["id"] for body in hook.bodies[1:] for each in body["reports"]] == [
        report.id for report in others
    ]


@pytest.mark.parametrize("status", [500, 302])
def test_a_message_that_is_not_taken_comes_again(hook, clock, ann, game, status, caplog):
    report_of(ann, game)
    hook.status = status
    after(clock, 0)
    assert f"The webhook failed: HTTP Error {status}" in caplog.text
    assert "secret-path" not in caplog.text
    hook.status = 200
    after(clock, 16)
    after(clock, 16)
    assert hook.bodies == [hook.bodies[0]] * 2


def test_a_dead_worker_and_its_return_are_told_once_each(hook, clock):
    def events():
        return [body["event"] for body in hook.bodies]

    after(clock, 30, worker=False)  # It is still starting.
    after(clock, 60)
    after(clock, 59, worker=False)
    assert events() == []
    after(clock, 16, worker=False)
    after(clock, 16, worker=False)
    assert events() == ["worker_down"]
    after(clock, 16)
    after(clock, 16)
    assert events() == ["worker_down", "worker_up"]

    clock.skip(minutes=10)  # The database was away, so nobody could beat.
    clock.web_returns()
    web_reports()
    assert events() == ["worker_down", "worker_up"]


def test_the_command_says_whether_the_webhook_works(hook, settings):
    call_command("try_webhook")
    assert hook.bodies[0]["event"] == "test"
    hook.status = 404
    with pytest.raises(CommandError, match="did not take"):
        call_command("try_webhook")
    settings.WEBHOOK_URL = ""
    with pytest.raises(CommandError, match="LIARSDICE_WEBHOOK_URL"):
        call_command("try_webhook")


@pytest.mark.parametrize("url", ["dice.test/secret", "ftp://dice.test/secret", "http://a:secret@b"])
def test_a_bad_address_stops_the_start_without_being_quoted(monkeypatch, url):
    monkeypatch.setenv("HOOK", url)
    with pytest.raises(ImproperlyConfigured, match="HOOK must be") as refusal:
        env.http_url("HOOK")
    assert "secret" not in str(refusal.value)


def test_shed_requests_are_stored_once_and_need_no_webhook(db, rf, monkeypatch):
    monkeypatch.setattr(reporting, "_shed", 0)
    for error in (Busy(1), Busy(1), OverflowError()):
        server._refuse(rf.get("/").environ, error)
    web_reports()
    web_reports()
    assert usage.shed_within(usage.DAY) == 2
    assert not Site.objects.exists()
