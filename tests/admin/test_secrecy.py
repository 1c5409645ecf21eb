"""Live dice stay off every page, and users' text stays text."""

import json
import re

import pytest
from django.db import connection

from accounts import services as accounts
from config.monitoring.logs import JsonFormatter
from games import store
from games.admin import timeline
from games.models import StoredEvent
from games.moderation import actions
from games.site import usage
from tests.admin.support import every_page, listed, page, play_round, report_of, text_of

MARKUP = "<i x='\">{0}&amp;%s"


def secrets_of(game):
    state, events = store.load(game)
    return [state.secret.hex(), *(event.hash for event in events)]


def change_hidden_fields(game):
    """Other hands in the round being called, another secret and other hashes; nothing else."""
    dealt = StoredEvent.objects.filter(game=game, type="round_started").latest("version")
    created = StoredEvent.objects.get(game=game, version=1)
    dealt.data["hands"] = [[die % 6 + 1 for die in hand] for hand in dealt.data["hands"]]
    created.data["secret"] = "ab" * 32
    connection.cursor().execute("SET LOCAL session_replication_role = replica")
    dealt.save()
    created.save()
    StoredEvent.objects.filter(game=game).update(hash="cd" * 32)


@pytest.mark.usefixtures("clock")  # The dashboard's charts move on at midnight.
def test_no_page_depends_on_a_live_games_hidden_fields(superuser, ann, bob, game, monkeypatch):
    # The dashboard shows this, and PostgreSQL's own upkeep moves it at any moment.
    monkeypatch.setattr(usage, "database_bytes", lambda: 12_000_000)
    play_round(game)
    actions.freeze(superuser, game, "Freezing reveals nothing")
    last, hidden = store.load(game).state.version, secrets_of(game)
    urls = every_page(game, bob, report_of(ann, game))
    urls += [f"{page(game)}?at={version}" for version in range(1, last + 1)]

    def pages():
        read = {url: text_of(superuser.browser.get(url)) for url in urls}
        assert not [(url, each) for url in urls for each in hidden if each in read[url]]
        return {url: re.sub(r'csrfmiddlewaretoken" value="\w+', "", read[url]) for url in urls}

    before, hands = pages(), store.load(game).state.round.hands
    change_hidden_fields(game)
    assert store.load(game).state.round.hands != hands
    after = pages()
    assert [url for url in urls if before[url] != after[url]] == [page(game, "integrity")]


def test_the_dice_come_out_once_the_game_is_voided(moderator, game):
    dealt = store.load(game).state
    assert moderator.browser.get(page(game, "export"))["Location"] == page(game)
    assert "data-face" not in text_of(moderator.browser.get(page(game)))

    actions.void(moderator, game, "The dice are needed")
    drawn = re.findall(r'data-face="(\d)"', text_of(moderator.browser.get(page(game))))
    assert drawn == [str(die) for hand in dealt.round.hands for die in hand]
    for name in ("events", "export"):
        shown = text_of(moderator.browser.get(page(game, name)))
        assert all(each in shown for each in secrets_of(game))


def test_searches_and_filters_are_no_oracle(superuser, game):
    for each in secrets_of(game):
        assert listed(superuser, "games_game", q=each[:32]) == []
    for url in (
        "/admin/games/game/?events__hash__startswith=a",
        "/admin/games/game/?events__data__hands__0__0=1",
        "/admin/games/report/?game__events__data__secret__startswith=a",
        "/admin/accounts/user/?password__startswith=m",
    ):
        assert superuser.browser.get(url).status_code == 400, url


def test_a_crashing_page_reports_no_dice(superuser, game, monkeypatch, caplog):
    log = store.load(game)

    def crash(*arguments):
        raise RuntimeError(log, arguments, log.state.secret, log.state.round.hands)

    monkeypatch.setattr(timeline, "chapters", crash)
    superuser.browser.raise_request_exception = False
    answer = superuser.browser.get(page(game))
    reported = answer.content.decode() + "".join(map(JsonFormatter().format, caplog.records))
    assert (answer.status_code, "RuntimeError" in reported) == (500, True)
    hands = [str(form(hand)) for hand in log.state.round.hands for form in (list, tuple)]
    assert not [each for each in (*secrets_of(game), *hands) if each in reported]


@pytest.mark.parametrize("over", [False, True])
def test_users_text_stays_text(moderator, ann, bob, game, over):
    for user in (ann, bob):
        accounts.rename(user, MARKUP)
    play_round(game)
    report = report_of(ann, game, text=f"{MARKUP}text")
    actions.ban(moderator, bob, f"{MARKUP}reason")
    if over:
        actions.void(moderator, game, f"{MARKUP}reason")
        exported = moderator.browser.get(page(game, "export"))
        assert exported["Content-Disposition"].startswith("attachment")
        assert [player["name"] for player in json.loads(exported.content)["players"]] == [
            MARKUP
        ] * 2
    for url in every_page(game, bob, report):
        shown = text_of(moderator.browser.get(url))
        assert "<i x" not in shown.lower(), url
        assert "&lt;i x" in shown or url.endswith(("/events/", "/integrity/")), url
