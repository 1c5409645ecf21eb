from accounts.models import User
from tests.support.players import Player, outcome


def member(name, **fields):
    """A registered player, without the cost of a password."""
    player = Player(name=name)
    User.objects.filter(id=player.id).update(guest=False, **fields)
    return player


def account(player):
    return User.objects.get(id=player.id)


def held(game):
    return [seat["held_for"] for seat in game["seats"]]


def invite(host, game, invitee):
    return host.do(game, "invitations", user=invitee.id)


def inviting(host, game, invitee):
    return outcome(host.attempt(game, "invitations", user=invitee.id))


def uninviting(player, game, invitee):
    return outcome(player.send("DELETE", f"/games/{game['id']}/invitations/{invitee.id}"))


def put(player, list_, other):
    assert outcome(player.send("PUT", f"/me/{list_}/{other.id}")) == "204"


def remove(player, list_, other):
    assert outcome(player.send("DELETE", f"/me/{list_}/{other.id}")) == "204"


def names(player, path):
    return [person["name"] for person in player.get(path)["results"]]
