"""Locked names, names that pose, and the word list, as players and operators meet them."""

import pytest

from accounts import services as accounts
from accounts.models import User
from games import tasks
from games.models.moderation import Report
from games.models.site import Site
from games.moderation import names
from games.standings import updates
from tests.accounts.support import PASSWORD, api, problem
from tests.admin.support import finished_game, lobby, operate, page, person, text_of


def rename(player, name):
    return player.api.patch("/api/v1/me", {"name": name})


def set_words(superuser, words):
    return operate(superuser, Site(), "words", words=words)


def register(client, username):
    answer = client.post("/api/v1/auth/register", {"username": username, "password": PASSWORD})
    return answer.json()["user"]["name"]


def test_a_reset_name_stays_until_a_moderator_unlocks_it(moderator, bob):
    assert "not locked" in text_of(operate(moderator, bob, "unlock_name"))
    operate(moderator, bob, "reset_name")
    assert "reset your name" in problem(rename(bob, "Bob"), 400, "invalid")["errors"]["name"][0]
    assert "Name locked" in text_of(moderator.browser.get(page(bob)))
    operate(moderator, bob, "unlock_name")
    assert rename(bob, "Robert").json()["name"] == "Robert"


def test_a_bot_is_no_way_round_a_lock(moderator, bob):
    def new_bot():
        return bob.api.post("/api/v1/me/bots", {"name": "Rude"})

    bot = User.objects.get(id=new_bot().json()["user"]["id"])
    operate(moderator, bot, "reset_name")
    refused = problem(bob.api.delete(f"/api/v1/me/bots/{bot.id}"), 403, "forbidden")
    assert "reset this bot's name" in refused["detail"]
    problem(new_bot(), 400, "invalid")
    operate(moderator, bot, "unlock_name")
    operate(moderator, bob, "reset_name")
    problem(new_bot(), 400, "invalid")
    assert bob.bots.count() == 1
    operate(moderator, bob, "unlock_name")
    assert new_bot().status_code == 201


def test_registering_is_no_way_round_a_lock_or_a_refusal(moderator):
    token, guest = accounts.create_guest("Rude")
    operate(moderator, guest, "reset_name")
    assert register(api(token), "Rude").startswith("Player ")
    problem(api(token).patch("/api/v1/me", {"name": "Rude"}), 400, "invalid")
    assert register(api(), "admin@dice.test").startswith("Player ")


def test_a_posing_name_is_refused_in_the_players_language(bob):
    answer = api(HTTP_ACCEPT_LANGUAGE="ja").post("/api/v1/auth/guest", {"name": "M0derator"})
    assert "運営" in problem(answer, 400, "invalid")["errors"]["name"][0]
    problem(rename(bob, "CPU 1"), 400, "invalid")
    assert list(User.objects.values_list("name", flat=True)) == ["Bob"]


def test_a_listed_word_is_hidden_in_public_until_its_report_is_dismissed(superuser, ann, bob):
    def seen():
        leaders = ann.api.get("/api/v1/leaderboard").json()["results"]
        (room,) = ann.api.get("/api/v1/rooms").json()["results"]
        return {
            *(leader["name"] for leader in leaders if leader["user"] == str(bob.id)),
            ann.api.get(f"/api/v1/users/{bob.id}").json()["name"],
            room["seats"][0]["name"],
            ann.api.get("/api/v1/me/opponents").json()["results"][0]["name"],
        }

    finished_game(ann, bob)
    updates.catch_up()
    lobby(bob, seats=3, listed=True)
    set_words(superuser, "\ufeffDrat\r\n\r\n blast*, drat")
    assert rename(bob, "Dr4t").json()["name"] == "Dr4t"
    assert seen() == {"Hidden name"}
    report = Report.objects.get()
    assert "<dd>The word list</dd>" in text_of(superuser.browser.get(page(report)))
    for url in ("/admin/", "/admin/games/report/", page(bob)):
        assert "The word list" in text_of(superuser.browser.get(url))

    rename(bob, "Hydrate")
    assert seen() == {"Hydrate"}
    rename(bob, "Dr4t")
    operate(superuser, Report.objects.get(), "dismiss", note="It is mild")
    rename(bob, "Dr4t")
    assert seen() == {"Dr4t"}
    rename(bob, "Blaster")
    operate(superuser, Report.objects.latest("id"), "resolve", note="It is not")
    assert seen() == {"Hidden name"}

    accounts.erase(bob)
    assert list(Report.objects.values_list("player_name", flat=True)) == ["", ""]


def test_new_guests_accounts_and_numbered_look_alikes_are_screened(superuser, ann):
    set_words(superuser, "drat")
    register(api(), "drat")
    lobby(*(accounts.create_guest("Drat").user for _ in range(2)), seats=3, listed=True)
    assert Report.objects.count() == 3
    (room,) = ann.api.get("/api/v1/rooms").json()["results"]
    assert [seat["name"] for seat in room["seats"]] == ["Hidden name", "Hidden name", None]


def test_a_changed_list_meets_the_existing_names(superuser, monkeypatch):
    monkeypatch.setattr(names, "NAMES_AT_ONCE", 2)
    for name in ("Drat 1", "Drat 2", "Drat 3", "Blast", "Ann"):
        person(name)
    set_words(superuser, "drat\nblast")
    assert "still going" in text_of(superuser.browser.get(page(Site())))
    for _ in range(2):
        tasks.screen_names()
    assert (Report.objects.count(), Site.read().screening_from) == (4, None)
    set_words(superuser, "blast")
    assert Report.objects.get().player_name == "Blast"


def test_one_player_cannot_fill_the_queue(superuser, bob):
    set_words(superuser, "drat")
    statuses = [rename(bob, f"Drat {n}").status_code for n in range(names.MOST_WAITING + 1)]
    assert statuses == [200] * names.MOST_WAITING + [400]
    assert Report.objects.count() == names.MOST_WAITING
    assert rename(bob, "Bob").status_code == 200


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("ok\n**", "no letter"),
        ("a" * 25, "longer"),
        (",".join(f"w{n}" for n in range(1001)), "most"),
    ],
    ids=["no letter", "too long", "too many"],
)
def test_a_bad_list_is_refused_with_its_cause(superuser, words, cause):
    assert cause in set_words(superuser, words).context_data["form"].errors["words"][0]
    assert Site.read().words == ""
