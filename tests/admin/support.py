"""People and games for the admin's tests."""

import html
import re
import uuid

import numpy as np
from django.contrib.auth.models import Group
from django.test.client import Client, ClientHandler
from django.urls import reverse

from accounts import services as accounts
from accounts.models import User
from games import store
from games.cpu.match import play_game
from games.engine import PRESETS, Call, commands
from games.models.moderation import ModerationEntry, Report
from games.moderation import reports
from games.play import lobbies, moves, rooms
from tests.accounts.support import PASSWORD, api

# Shared, because loading the middleware costs more than most pages.
_HANDLER = ClientHandler(enforce_csrf_checks=False)


def person(name):
    """A registered player, with `.api` signed in as them."""
    session = accounts.register(uuid.uuid4().hex, PASSWORD)
    accounts.rename(session.user, name)
    session.user.api, session.user.token = api(session.token), session.token
    session.user.api.handler = _HANDLER
    return session.user


def operator(role):
    """A member of a group, or a "superuser", with `.browser` logged in to the admin."""
    user = User.objects.create_user(
        uuid.uuid4().hex, PASSWORD, name=role, is_staff=True, is_superuser=role == "superuser"
    )
    user.groups.set(Group.objects.filter(name=role))
    user.browser = Client()
    user.browser.handler = _HANDLER
    user.browser.force_login(user)
    return user


def lobby(host, *guests, **choices):
    choices = {"seats": len(guests) + 1, "rules": {"first_opener": "host"}, **choices}
    game = lobbies.create(host, "online", choices).state.id
    for guest in guests:
        rooms.join(guest, game)
    return game


def live_game(host, *guests, **choices):
    game = lobby(host, *guests, **{"pace": "instant", **choices})
    lobbies.start(host, game, None, None)
    return game


def play_round(game):
    """The opener calls two sixes, and the next seat challenges."""
    for move in (Call(2, 6), "challenge"):
        state = store.load(game).state
        moves.make_move(game, commands.Play(state.seats[state.turn].user, move), None)


def finished_game(*players):
    game = live_game(*players, dice=1)
    while not store.load(game).state.is_over:
        play_round(game)
    return game


def simulated(users, players, seed, **options):
    """The id and events of a game between `users`, with a level or a bot thinking for each."""
    game = str(uuid.UUID(int=seed + 1))
    ids = [str(user.id) for user in users]
    rng = np.random.default_rng(seed)
    return game, play_game(players, PRESETS["wild_ones"], rng, game_id=game, users=ids, **options)


def text_of(response):
    assert response.status_code == 200, response.status_code
    return response.content.decode()


def page(row, name="change"):
    """The address of a page, or of an operation, on a model instance or a game's id."""
    if isinstance(row, str):
        return reverse(f"admin:games_game_{name}", args=[row])
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_{name}", args=[row.pk])


def operate(by, row, name, **fields):
    return by.browser.post(page(row, name), {"reason": "Because", "confirm": "on", **fields})


def report_of(reporter, game, seat=1, reason="cheating", text=None):
    reports.file(reporter, game, seat, reason, text)
    return Report.objects.latest("id")


def listed(by, section, **query):
    """The primary keys that a list shows, as text."""
    response = by.browser.get(reverse(f"admin:{section}_changelist"), query)
    assert response.status_code == 200, response.status_code
    return [str(row.pk) for row in response.context_data["cl"].result_list]


def every_page(game, player, report):
    """Each kind of page that shows anything of these."""
    lists = ("games_game", "games_report", "games_moderationentry", "accounts_user")
    return [
        reverse("admin:index"),
        *(reverse(f"admin:{section}_changelist") for section in lists),
        *(page(game, name) for name in ("change", "events", "integrity", "hand_to_cpu")),
        *(page(player, name) for name in ("change", "ban")),
        page(report),
        page(ModerationEntry.objects.latest("id")),
    ]


def words_on(response):
    drawn = re.sub(r'<span class="op-die[^>]*data-face="(\d)"[^>]*>', r"\1", text_of(response))
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", drawn)).split())
