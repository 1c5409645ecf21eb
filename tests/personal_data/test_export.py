import json

from accounts import personal_data, services, tokens
from accounts.holdings import HOLDINGS
from accounts.models import RecoveryCode, User
from games import store
from games.models.moderation import Report
from games.moderation import actions
from games.personal_data import export
from tests.accounts.support import PASSWORD
from tests.personal_data.support import download, duel, merge
from tests.support.players import room


def test_it_holds_the_account_its_games_and_its_ratings(mia, bob, monkeypatch):
    monkeypatch.setattr(export, "GAMES_AT_ONCE", 2)
    bob.post("/auth/register", username="bob", password=PASSWORD)
    games = [duel(mia, bob) for _ in range(3)]
    bob.create()
    answer = mia.send("GET", "/me/export")
    assert answer["Content-Type"] == "application/json"
    assert answer["Content-Disposition"] == 'attachment; filename="liarsdice-data.json"'
    data = json.loads(answer.getvalue())

    assert data.keys() >= {holding.section for holding in HOLDINGS} - {None}
    assert (data["user"]["id"], data["user"]["username"]) == (mia.id, "mia")
    assert [game.pop("events") for game in data["games"]] == [mia.events(g) for g in games[::-1]]
    assert data["games"] == mia.get("/games")["results"]
    assert data["ratings"][0]["rating"] == mia.get(f"/users/{mia.id}")["rating"]["rating"]
    for section in ("rating_changes", "statistics"):
        assert [row["game"] for row in data[section]] == [game["id"] for game in games]
    assert {row["id"] for row in data["devices"]} == {
        row["id"] for row in mia.get("/me/tokens")["results"]
    }


def test_it_holds_no_hidden_dice_and_nothing_to_log_in_with(mia, bob):
    game = room(mia, bob, start=True)
    mia.post("/auth/recovery_code", password=PASSWORD)
    data = download(mia)
    assert data["games"][0]["events"] == bob.events(game)
    assert len(data["recovery_codes"]) == 1
    state, events = store.load(game["id"])
    secrets = [
        *(state.secret.hex(), '"hands"', *(event.hash for event in events)),
        *(mia.token, tokens.digest(mia.token), RecoveryCode.objects.get().hash),
        User.objects.get(id=mia.id).password,
    ]
    assert [secret for secret in secrets if secret in json.dumps(data)] == []


def test_it_does_not_tell_who_reported_the_player(mia, bob, cat):
    game = room(mia, bob, start=True)
    cat.do(game, "reports", seat=0, reason="cheating", text="I was watching")
    mia.do(game, "reports", seat=1, reason="stalling", text="So slow")
    moderator = User.objects.create_superuser("root")
    actions.dismiss(moderator, Report.objects.get(reason="cheating"), "A spectator's grudge")
    data = download(mia)
    assert data["reports_received"] == [
        {"reason": "cheating", "status": "dismissed", "player_name": "Mia"}
    ]
    assert [report["text"] for report in data["reports_sent"]] == ["So slow"]
    assert [entry["action"] for entry in data["moderation"]] == ["dismiss"]
    hidden = (cat.id, str(moderator.id), "watching", "grudge")
    assert [text for text in hidden if text in json.dumps(data)] == []


def test_it_holds_what_stayed_with_a_merged_guest(ann, mia):
    game = duel(ann, mia)
    actions.reset_name(User.objects.create_superuser("root"), User.objects.get(id=ann.id), "Rude")
    merge(ann)
    data = download(mia)
    assert [guest["id"] for guest in data["merged_guests"]] == [ann.id]
    assert [entry["action"] for entry in data["moderation"]] == ["reset_name"]
    assert sorted((each["id"], each["result"]) for each in data["games"]) == [
        (game["id"], "lost"),
        (game["id"], "won"),
    ]


def test_an_operator_can_make_it_for_someone_who_is_banned(mia):
    user = User.objects.get(id=mia.id)
    services.ban(user, "Rude")
    data = json.loads(personal_data.export_response(user).getvalue())
    assert [ban["reason"] for ban in data["bans"]] == ["Rude"]
