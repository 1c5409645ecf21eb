import subprocess
import sys

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.accounts.support import api

pytestmark = pytest.mark.django_db

COUNT_AND_WAIT = """
from games.metrics import MOVES, STREAMS
MOVES.labels("cpu").inc(3)
STREAMS.inc(2)
print(flush=True)
input()
"""


@pytest.fixture(autouse=True)
def metrics_token(settings):
    settings.METRICS_TOKEN = "scraper"


def scrape():
    families = text_string_to_metric_families(api("scraper").get("/metrics").text)
    samples = (sample for family in families for sample in family.samples)
    return {(sample.name, *sample.labels.values()): sample.value for sample in samples}


def test_metrics_are_not_public(settings):
    player = api().post("/api/v1/auth/guest").json()["token"]
    for token in (None, "guess", "é", player):
        assert api(token).get("/metrics").status_code == 401
    settings.METRICS_TOKEN = ""
    assert api().get("/metrics", HTTP_AUTHORIZATION="Bearer ").status_code == 404


def test_requests_are_counted_by_route_and_never_by_what_a_client_made_up():
    refused = ("liarsdice_requests_total", "GET", "/api/v1/me", "401")
    before = scrape().get(refused, 0)
    client = api()
    client.get("/api/v1/me")
    client.get("/api/v1/me/")
    client.generic("MADEUP", "/api/v1/madeup")
    after = scrape()
    assert after[refused] == before + 2
    assert after["liarsdice_request_seconds_count", "/api/v1/me"] >= 2
    assert "madeup" not in str(after).lower()


def test_overdue_turns_are_read_at_each_scrape(monkeypatch):
    assert scrape()["liarsdice_overdue_turns",] == 0
    monkeypatch.setattr("games.scheduling.due_queue.overdue_count", lambda: 4)
    assert scrape()["liarsdice_overdue_turns",] == 4


def test_processes_are_summed_and_a_killed_one_keeps_only_its_counts(monkeypatch, tmp_path):
    monkeypatch.setenv("PROMETHEUS_MULTIPROC_DIR", str(tmp_path))
    monkeypatch.setattr("config.monitoring.metrics.SHARED_FOLDER", tmp_path)
    command, pipe = [sys.executable, "-c", COUNT_AND_WAIT], subprocess.PIPE

    def totals():
        samples = scrape()
        return samples["liarsdice_moves_total", "cpu"], samples["liarsdice_streams",]

    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe) as first,
        subprocess.Popen(command, stdin=pipe, stdout=pipe) as second,
    ):
        first.stdout.readline()
        second.stdout.readline()
        assert totals() == (6, 4)
        first.kill()
        first.wait()
        assert totals() == (6, 2)
        second.kill()


def test_the_wait_in_a_lane_is_counted_by_itself_and_in_the_requests_time():
    sums = [
        ("liarsdice_queue_seconds_sum", "reads"),
        ("liarsdice_request_seconds_sum", "/api/v1/me"),
    ]
    before = scrape()
    api().get("/api/v1/me", **{"liarsdice.lane": "reads", "liarsdice.waited": 100})
    after = scrape()
    assert [after[name] - before.get(name, 0) > 99 for name in sums] == [True, True]
