"""No operator judges their own case."""

import json

import pytest
from django.contrib import admin

from accounts.models import User
from games.engine import Refusal
from games.models import Game
from games.models.moderation import ModerationEntry, Report
from games.moderation import actions
from tests.admin.support import (
    finished_game,
    listed,
    live_game,
    operate,
    operator,
    page,
    person,
    report_of,
    text_of,
    words_on,
)

FIELDS = {"seat": 0, "length": "day", "note": "Done"}


def slugs(model):
    return [operation.slug for operation in admin.site.get_model_admin(model).operations]


def test_no_operation_touches_a_moderators_own_game_opponent_account_or_report(moderator, ann, bob):
    own, others = live_game(ann, moderator, bob), live_game(bob, person("Cat"))
    reports = [
        report_of(ann, own, seat=1),  # About her.
        report_of(ann, own, seat=2),  # From her table.
        report_of(moderator, others, seat=1),  # Sent by her.
    ]
    cases = [(own, Game), (ann, User), (moderator, User), *((each, Report) for each in reports)]
    for target, model in cases:
        for slug in slugs(model):
            answer = operate(moderator, target, slug, **FIELDS)
            if slug == "void_games" and target == ann:
                assert answer.status_code == 302  # With none to void.
            elif answer.status_code not in (403, 404):
                assert "Someone else" in text_of(answer), (target, slug)
    assert not ModerationEntry.objects.exists()
    assert set(Game.objects.values_list("status", flat=True)) == {"playing"}

    colleague = operator("Moderator")
    for report in reports:
        operate(colleague, report, "resolve", **FIELDS)
    assert set(Report.objects.values_list("status", flat=True)) == {"resolved"}


def test_voiding_all_of_an_opponents_games_leaves_the_moderators_own(moderator, ann, bob):
    own, other = finished_game(ann, moderator), finished_game(ann, bob)
    asked = words_on(moderator.browser.get(page(ann, "void_games")))
    assert "1 game will be void" in asked
    assert "because you played too: 1" in asked
    operate(moderator, ann, "void_games")
    assert [Game.objects.get(id=each).status for each in (own, other)] == ["finished", "voided"]
    operate(moderator, ann, "ban", **FIELDS)  # Their game is over.
    assert ann.moderation.filter(action="ban").exists()


def test_a_moderators_bot_is_her_own_too(moderator, ann):
    bot = User.objects.create(name="Dicey", guest=False, owner=moderator)
    game = live_game(ann, bot)
    assert moderator.browser.get(page(report_of(ann, game))).status_code == 404
    assert operate(moderator, bot, "unban").status_code == 403
    for target, slug in ((game, "void"), (ann, "ban")):
        assert "Someone else" in text_of(operate(moderator, target, slug, **FIELDS))
    sent = report_of(bot, live_game(ann, person("Cat")))
    assert "you sent" in text_of(operate(moderator, sent, "resolve", **FIELDS))


def test_a_reset_password_opens_no_hand_of_the_players_bot(moderator, ann, bob):
    live_game(ann, User.objects.create(name="Dicey", guest=False, owner=bob))
    assert "in an online game" in text_of(operate(moderator, bob, "reset_password"))
    assert bob.tokens.exists()


def test_a_players_export_does_not_show_an_operator_who_reported_her(superuser, ann, bob):
    def texts(exporter):
        data = json.loads(operate(exporter, ann, "export_data").getvalue())
        return [report["text"] for report in data["reports_sent"]]

    report_of(ann, live_game(ann, superuser), text="Her")
    report_of(ann, live_game(ann, bob), text="Him")
    assert texts(superuser) == ["Him"]
    assert texts(operator("superuser")) == ["Her", "Him"]


def test_a_superuser_may_act_on_a_game_of_their_own(superuser, ann):
    game = live_game(ann, superuser)
    operate(superuser, report_of(superuser, game, seat=0), "resolve", **FIELDS)
    operate(superuser, ann, "void_games")
    assert (Game.objects.get().status, Report.objects.get().status) == ("voided", "resolved")


@pytest.mark.parametrize("role", ["Auditor", "Moderator", "superuser"])
def test_no_page_shows_an_operator_a_report_about_them(role, ann, bob):
    her, colleague = operator(role), operator("superuser")
    game, elsewhere = live_game(ann, her), live_game(ann, bob)
    unrelated = report_of(ann, elsewhere)
    waiting, closed = (report_of(ann, game, reason=why, text="Psst") for why in ("name", "other"))
    actions.dismiss(colleague, closed, "Psst")
    entry = ModerationEntry.objects.get()

    for row in (waiting, closed, entry):
        assert her.browser.get(page(row)).status_code == 404
        assert "Psst" in text_of(colleague.browser.get(page(row)))
    for url in ("/admin/", page(game), page(her), page(ann), page(unrelated)):
        shown = text_of(her.browser.get(url))
        assert not any(trace in shown for trace in ("Psst", page(waiting), page(closed))), url
    assert "has sent 1 report" in words_on(her.browser.get(page(unrelated)))
    assert her.browser.get("/admin/").context_data["figures"][0]["value"] == 1
    for query in ({}, {"reporter": ann.id}):
        assert listed(her, "games_report", **query) == [str(unrelated.id)]
    for query in ({"player": her.id}, {"game": game}, {"q": game}):
        assert listed(her, "games_report", **query) == []
        assert listed(her, "games_moderationentry", **query) == []


def test_the_service_too_refuses_to_close_a_report_about_oneself(superuser, ann):
    report = report_of(ann, live_game(ann, superuser))
    with pytest.raises(Refusal, match="about you"):
        actions.dismiss(superuser, report, "Never")


def test_a_reports_page_voids_just_that_game(moderator, ann, bob):
    reported, other = finished_game(ann, bob), finished_game(ann, bob)
    report = report_of(ann, reported)
    (button,) = moderator.browser.get(page(report)).context_data["game_buttons"]
    answer = moderator.browser.post(button["url"], {"reason": "Cheated", "confirm": 1}, follow=True)
    assert answer.redirect_chain == [(page(report), 302)]
    assert "Void this game" not in text_of(answer)
    statuses = [Game.objects.get(id=each).status for each in (reported, other)]
    assert statuses == ["voided", "finished"]
