from tests.support.players import outcome, room

HOST_OPENS = {"rules": {"first_opener": "host"}}


def subscribed(service, player, **headers):
    device = service.device()
    assert outcome(player.send("POST", "/me/push", device.subscription, headers)) == "201"
    return device


def turn_of(player, other, **setup):
    return room(player, other, start=True, **{"seats": 2, **HOST_OPENS, **setup})
