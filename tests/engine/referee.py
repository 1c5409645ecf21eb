"""The written rules stated a second time. Nothing here comes from the engine."""

import hashlib
import hmac
import json
import math

RANKINGS = {"low": [1, 2, 3, 4, 5, 6], "high": [2, 3, 4, 5, 6, 1], "halving": [2, 3, 4, 5, 6]}

VERSION_1 = {"penalty": "one_die", "min_opening": "one"}
ADDED_IN_2 = {"declared", "doubled", "winner", "difference", "life", "seats"}


def doubled_rank(quantity, face):
    """q ones come after every call of 2q - 1, and before every call of 2q."""
    return (2 * quantity - 1, 7) if face == 1 else (quantity, face)


def raises(ones_rank, standing, call):
    (old_quantity, old_face), (quantity, face) = standing, call
    if ones_rank == "doubled":
        return doubled_rank(*call) > doubled_rank(*standing)
    if ones_rank == "halving" and old_face == 1:
        return quantity >= (old_quantity + 1 if face == 1 else 2 * old_quantity + 1)
    if ones_rank == "halving" and face == 1:
        return quantity >= math.ceil(old_quantity / 2)
    ranking = RANKINGS[ones_rank]
    return (quantity, ranking.index(face)) > (old_quantity, ranking.index(old_face))


def may_call(rules, standing, call, locked, dice_in_play, seats_in):
    """Calls are (quantity, face, pure), as they are stored."""
    quantity, face, pure = call
    declared = rules["wild_ones"] == "declared"
    if (pure and not declared) or (declared and face == 1 and not pure):
        return False
    if not (1 <= quantity <= dice_in_play and 1 <= face <= 6):
        return False
    if standing is None:
        if rules["min_opening"] == "seats" and quantity < seats_in:
            return False
        return locked or face != 1 or rules["wild_ones"] != "on" or rules["ones_rank"] == "doubled"
    if locked:
        return face == standing[1] and quantity > standing[0]
    if pure and not standing[2]:
        return quantity >= standing[0]
    if standing[2] and not pure:
        return quantity >= 2 * standing[0]
    return raises(rules["ones_rank"], standing[:2], call[:2])


def call_in(data):
    return data["quantity"], data["face"], data.get("pure", False)


def rolled(secret, game_id, seeds, label, how_many):
    joined = ",".join("" if seed is None else seed for seed in seeds)
    messages = (f"{game_id}:{joined}:{label}:{block}".encode() for block in range(4))
    stream = b"".join(hmac.new(secret, text, hashlib.sha256).digest() for text in messages)
    return sorted([byte % 6 + 1 for byte in stream if byte < 252][:how_many])


def check_chain(game_id, events):
    """`events` are whole, as JSON gives them."""
    previous = game_id
    for version, event in enumerate(events, 1):
        rest = {name: value for name, value in event.items() if name != "hash"}
        text = json.dumps(rest, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        assert event["version"] == version
        assert event["hash"] == hashlib.sha256(f"{previous}\n{text}".encode()).hexdigest()
        previous = event["hash"]


def check_game(game_id, events):
    check_chain(game_id, events)
    referee = Referee(game_id)
    for event in events:
        if check := getattr(referee, event["type"], None):
            check(event["data"])


class Referee:
    """Follows a game with one method for each event that the rules speak of."""

    def __init__(self, game_id):
        self.game_id = game_id
        self.attempt = self.round = 0
        self.dropped_to_one, self.opened_locked, self.out_in_round = set(), set(), {}

    def roll(self, label, how_many):
        return rolled(self.secret, self.game_id, self.seeds, label, how_many)

    def seats_in(self):
        return [seat for seat, dice in enumerate(self.dice) if dice]

    def after(self, seat):
        return min(self.seats_in(), key=lambda other: (other <= seat, other))

    def game_created(self, data):
        self.secret = bytes.fromhex(data["secret"])
        assert len(self.secret) == 32
        assert data["commitment"] == hashlib.sha256(self.secret).hexdigest()

    def game_started(self, data):
        self.rules, self.seeds, self.most = VERSION_1 | data["rules"], data["seeds"], data["dice"]
        is_new = bool(ADDED_IN_2 & set(self.rules.values()))
        assert data["rules_version"] == (2 if is_new else 1)
        assert ("penalty" in data["rules"]) is is_new
        assert ("lives" in data) is (self.rules["penalty"] == "life")
        self.lives = [data.get("lives")] * data["seats"]
        self.dice = [self.most] * data["seats"]
        assert len(self.seeds) == len(data["players"]) == data["seats"]
        by_host = self.rules["first_opener"] == "host"
        self.openers = [data["host"]] if by_host else self.seats_in()

    def opener_rolled(self, data):
        assert len(self.openers) > 1
        self.attempt += 1
        rolls = {s: self.roll(f"rolloff:{self.attempt}:seat:{s}", 1)[0] for s in self.openers}
        assert data["rolls"] == [rolls.get(seat) for seat in range(len(self.dice))]
        self.openers = [seat for seat in rolls if rolls[seat] == max(rolls.values())]

    def round_started(self, data):
        assert len(self.seats_in()) > 1
        self.round += 1
        (self.opener,) = self.openers
        self.turn, self.call = self.opener, None
        self.locked = (
            len(self.seats_in()) >= 3
            and {
                "off": False,
                "one_die": self.dice[self.opener] == 1,
                "palifico": self.opener in self.dropped_to_one - self.opened_locked,
            }[self.rules["locked_face"]]
        )
        if self.locked:
            self.opened_locked.add(self.opener)
        self.wild = self.rules["wild_ones"] != "off" and not self.locked
        self.hands = [self.roll(f"round:{self.round}:seat:{s}", n) for s, n in enumerate(self.dice)]
        assert (data["round"], data["opener"]) == (self.round, self.opener)
        assert (data["locked"], data["wild"], data["hands"]) == (self.locked, self.wild, self.hands)

    def call_made(self, data):
        call = call_in(data)
        assert data["seat"] == self.turn
        assert may_call(
            self.rules, self.call, call, self.locked, sum(self.dice), len(self.seats_in())
        )
        assert ("pure" in data) is (self.rules["wild_ones"] == "declared")
        if "pure" in data:
            self.wild = not data["pure"]
        if self.rules["wild_ones"] == "until_called" and data["face"] == 1:
            self.wild = False
        assert data["wild"] is self.wild
        self.call, self.caller, self.turn = call, self.turn, self.after(self.turn)

    def challenge_made(self, data):
        assert self.call
        assert data["seat"] == self.turn
        self.kind = "challenge"

    def exact_called(self, data):
        self.challenge_made(data)
        assert self.rules["exact"] != "off"
        assert not (self.rules["exact"] == "regain" and self.locked)
        self.kind = "exact"

    def dice_revealed(self, data):
        quantity, face, pure = self.call
        counted = {face, 1} if self.wild else {face}
        count = len([die for hand in self.hands for die in hand if die in counted])
        before, lives_before = list(self.dice), list(self.lives)
        opener = self.settle(count, quantity)
        if self.rules["next_opener"] == "rotate":
            opener = self.after(self.opener)
        if self.rules["next_opener"] == "winner":
            is_right = count < quantity if self.kind == "challenge" else count == quantity
            opener = self.turn if is_right else self.caller
        self.openers = [opener if self.dice[opener] else self.after(opener)]
        steps = list(zip(before, self.dice, strict=True))
        self.dropped_to_one = {seat for seat, step in enumerate(steps) if step == (2, 1)}
        self.out_in_round |= {s: self.round for s, (old, new) in enumerate(steps) if old > new == 0}
        expected = {
            "round": self.round,
            "kind": self.kind,
            "by": self.turn,
            "call": {"seat": self.caller, "quantity": quantity, "face": face},
            "hands": self.hands,
            "wild": self.wild,
            "count": count,
            "changes": [new - old for old, new in steps],
            "next_opener": self.openers[0],
        }
        if self.rules["wild_ones"] == "declared":
            expected["call"]["pure"] = pure
        if self.rules["penalty"] == "life":
            expected["life_changes"] = [n - lives_before[s] for s, n in enumerate(self.lives)]
        assert data == expected

    def lose(self, seat, distance):
        if self.rules["penalty"] == "life":
            self.lives[seat] -= 1
            self.dice[seat] = self.most if self.lives[seat] else 0
        elif self.rules["penalty"] == "difference":
            self.dice[seat] = max(0, self.dice[seat] - (distance or 1))
        else:
            self.dice[seat] -= 1

    def settle(self, count, quantity):
        if self.kind == "challenge" and count < quantity:
            self.lose(self.caller, quantity - count)
            return self.caller
        if self.kind == "challenge" or count != quantity:
            self.lose(self.turn, count - quantity)
            return self.turn
        if self.rules["exact"] == "regain":
            self.dice[self.turn] = min(self.most, self.dice[self.turn] + 1)
            return self.turn
        for seat in set(self.seats_in()) - {self.turn}:
            self.dice[seat] -= 1
        return self.caller

    def game_finished(self, data):
        assert self.seats_in() == [data["winner"]]
        lasted = [self.out_in_round.get(seat, math.inf) for seat in range(len(self.dice))]
        assert data["places"] == [sorted(lasted, reverse=True).index(n) + 1 for n in lasted]
