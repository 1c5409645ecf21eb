import copy
from secrets import token_hex

from tests.support.players import Player, in_process


def member(name, transport=in_process):
    player = Player(transport, name)
    player.post("/auth/register", username=token_hex(6), password=token_hex(12))
    return player


def bot_of(owner, name="Robo"):
    """A new bot, which a test plays by hand."""
    bot, session = copy.copy(owner), owner.post("/me/bots", name=name)
    bot.token, bot.id = session["token"], session["user"]["id"]
    return bot
