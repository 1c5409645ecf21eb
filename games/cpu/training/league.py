"""A league of opponents, weak and sound, steady and changeable, for the adaptive network."""

import numpy as np

from games.cpu.arrays import Bools, Floats, Ints, draw, softmax
from games.cpu.features import describe
from games.cpu.hard import Sound, adaptive_inputs
from games.cpu.network import Inputs, side_by_side
from games.cpu.situations import ACTIONS, CHALLENGE, SEATS, STEPS, Situations
from games.cpu.styles import EASY, NORMAL, Style, styled
from games.cpu.tells import has_evidence
from games.cpu.training.learner import Lesson, peek
from games.cpu.training.notebook import Notebook
from games.cpu.training.rivals import POPULATION, Rivals
from games.cpu.training.selfplay import varied_setups
from games.cpu.training.tables import Step, Tables

KINDS = RANDOM, RIVAL, BY_ODDS, AS_NORMAL, AS_EASY, SOUND, SKEWED, LEARNER = range(8)
# Strong opponents are many, so that evidence must be strong before leaving sound play pays.
_HEADS_UP_SHARES = (0.22, 0.24, 0.14, 0.06, 0.01, 0.15, 0.13, 0.05)
_TABLE_SHARES = (0.28, 0.12, 0.24, 0.12, 0.02, 0.08, 0.08, 0.06)
# The learner makes few of a large table's moves, so large tables are many.
_SEAT_SHARES = {2: 0.58, 3: 0.08, 4: 0.22, 5: 0.03, 6: 0.09}
_ALIKE_TABLES = 0.6
# The chance that a seat changes style after a round, and the share of tables that have it.
_FICKLENESS = {0.0: 0.7, 0.18: 0.23, 0.8: 0.07}
# Brings each trait to about unit size, for the critic.
_TRAIT_SCALE = np.array(
    Style(5, 4, 2, 10, 0.5, 10, 2, 20, 20, 10, 10, 3, 1, 0.5, 5, 10, 8, 6, 2, 5, 10), np.float32
)


def random_styles(kinds: Ints, rng: np.random.Generator) -> Floats:
    count = len(kinds)

    def between(low: float, high: float, often: float = 1.0, otherwise: float = 0.0) -> Floats:
        values = np.where(rng.random(count) < often, rng.uniform(low, high, count), otherwise)
        return values.astype(np.float32)

    def tie_break() -> Floats:
        return rng.choice(np.array([-1e-4, 0, 1e-4], dtype=np.float32), count)

    by_odds = {"doubt": between(0.1, 0.2, 0.4, 0.15), "bold": 7 * tie_break(), "high": tie_break()}
    anything = {
        "trust": between(0.03, 0.35, 0.6),
        "doubt": between(0.05, 0.55),
        "cornered": between(0.2, 1.3, 0.5),
        "waver": between(0.01, 0.1, 0.5, 1e-4),
        "exact": between(0.2, 0.45, 0.5, 2),
        "noise": between(0.005, 0.12, 0.5, 1e-5),
        "comfort": between(0.45, 0.95, 0.4, 1),
        "bold": between(-0.05, 0.03, 0.4) + 7 * tie_break(),
        "high": between(-0.02, 0.02, 0.3) + tie_break(),
        "own": between(-0.08, 0.18, 0.45),
        "follow": between(-0.15, 0.25, 0.35),
        "bluff": between(0.2, 1, 0.45) ** 2,
        "hollow": between(0, 2.5, 0.4),
        "leap": between(-4, 1.5),
        "floor": between(0.01, 0.4, 0.3),
        "loyal": between(-0.15, 0.2, 0.3),
        "wary": between(-0.25, 0.25, 0.4),
        "trap": between(-0.2, 0.35, 0.4),
        "aim": between(0.25, 1, 0.6),
        "lead": between(-0.25, 0.4, 0.8),
        "favourite": between(-0.05, 0.25, 0.5) + tie_break(),
    }
    styles = np.tile(np.array(Style(), dtype=np.float32), (count, 1))
    for kind, traits in ((BY_ODDS, by_odds), (RANDOM, anything), (RIVAL, anything)):
        for name, values in traits.items():
            styles[kinds == kind, Style._fields.index(name)] = values[kinds == kind]
    styles[kinds == AS_NORMAL] = NORMAL
    styles[kinds == AS_EASY] = EASY
    return styles


class League:
    """One seat at each table is the learner's; the others are drawn afresh for every game."""

    mirrored = False

    def __init__(self, count: int, sound: Sound, younger: Sound, rng: np.random.Generator) -> None:
        self.tables = Tables(varied_setups(count, _SEAT_SHARES, rng), rng)
        self._sound, self._younger, self._rng = sound, younger, rng
        self._notebook = Notebook(self.tables)
        self._kinds = np.zeros((count, SEATS), dtype=np.int64)
        self._styles = np.zeros((count, SEATS, len(Style._fields)), dtype=np.float32)
        # A skewed player is the sound one as it was earlier in its training, made more or less
        # sharp, honest and suspicious. It stands for other people's networks.
        self._skews = np.zeros((count, SEATS, 3), dtype=np.float32)
        self._home = np.zeros(count, dtype=np.int64)
        self._fickleness = np.zeros(count)
        self._rivals = Rivals(random_styles(np.full(POPULATION, RIVAL), rng), rng)
        self._seat_players(self.tables.rows)

    def lesson(self, situations: Situations) -> Lesson:
        seats = situations.rows, self.tables.turn
        kinds = self._kinds[seats]
        moves = np.zeros((len(situations), ACTIONS), dtype=np.float32)
        scripted = kinds < SOUND
        moves[scripted] = styled(situations.take(scripted), self._styles[seats][scripted])
        skewed, sound = kinds == SKEWED, (kinds == SOUND) | (kinds == LEARNER)
        moves[sound] = self._sound(situations.take(sound))
        moves[skewed] = _skew(situations.take(skewed), self._younger, self._skews[seats][skewed])

        rows = np.flatnonzero(kinds == LEARNER)
        notes = self._notebook.notes(rows)
        known = has_evidence(notes)
        rows = rows[known]
        own = situations.take(rows)
        seen = describe(own)
        tells, anchor = adaptive_inputs(own, notes[known], moves[rows])
        # The critic starts as the sound policy's, so its new features come last.
        secrets = side_by_side(
            seen, peek(self.tables, situations).take(rows), tells, self._next_player(rows)
        )
        return Lesson(rows, side_by_side(seen, tells), anchor, secrets, moves)

    def observe(self, situations: Situations, movers: Ints, actions: Ints, step: Step) -> None:
        self._notebook.observe(situations, movers, actions, step)
        self._breed(step.finished, step.winners)
        rows = step.revealed
        self._draw_players(
            rows, self._rng.random((len(rows), SEATS)) < self._fickleness[rows, None]
        )
        self._seat_players(step.finished)

    def _breed(self, rows: Ints, winners: Ints) -> None:
        steady_duel = (self.tables.seats[rows] == 2) & (self._fickleness[rows] == 0)
        earned = steady_duel & (self._kinds[rows, winners] <= RIVAL)
        self._rivals.admit(self._styles[rows, winners][earned], self._habitats(rows[earned]))

    def _habitats(self, rows: Ints) -> Ints:
        return np.minimum(self.tables.wild_rule[rows], 1)

    def _next_player(self, rows: Ints) -> Inputs:
        seats = rows, self.tables.order()[rows, 1]
        kinds = self._kinds[seats][:, None]
        secrets = [
            kinds == np.array(KINDS),
            self._styles[seats] * _TRAIT_SCALE * (kinds < SOUND),
            self._skews[seats] * (kinds == SKEWED),
        ]
        nothing = np.zeros((len(rows), 6, 0), dtype=np.float32)
        return Inputs(nothing, np.concatenate(secrets, axis=1, dtype=np.float32))

    def _seat_players(self, rows: Ints) -> None:
        self._home[rows] = self._rng.integers(self.tables.seats[rows])
        self._fickleness[rows] = self._rng.choice(
            list(_FICKLENESS), len(rows), p=list(_FICKLENESS.values())
        )
        self._draw_players(rows, np.ones((len(rows), SEATS), dtype=np.bool_))
        alike = rows[self._rng.random(len(rows)) < _ALIKE_TABLES]
        model = alike, (self._home[alike] + 1) % SEATS
        for traits in (self._kinds, self._styles, self._skews):
            traits[alike] = traits[model][:, None]
        self._kinds[rows, self._home[rows]] = LEARNER

    def _draw_players(self, rows: Ints, chosen: Bools) -> None:
        tables, seats = np.nonzero(chosen)
        places = rows[tables], seats
        duel = self.tables.seats[rows[tables], None] == 2
        shares = np.where(duel, _HEADS_UP_SHARES, _TABLE_SHARES).astype(np.float32)
        self._kinds[places] = kinds = draw(shares, self._rng)
        styles, bred = random_styles(kinds, self._rng), kinds == RIVAL
        styles[bred] = self._rivals.offspring(styles[bred], self._habitats(rows[tables][bred]))
        self._styles[places] = styles
        self._skews[places] = self._rng.normal(0, (0.4, 0.6, 1.0), (len(seats), 3))
        self._kinds[rows, self._home[rows]] = LEARNER


def _skew(situations: Situations, player: Sound, skews: Floats) -> Floats:
    sharpness, honesty, suspicion = skews.T
    scores = np.exp(sharpness)[:, None] * np.log(player(situations) + 0.004)
    above_mean = situations.held - situations.dice[:, :1] * situations.sides / 6
    scores[:, :CHALLENGE] += honesty[:, None] * np.repeat(above_mean, STEPS, axis=1)
    scores[:, CHALLENGE] += suspicion
    return softmax(scores, situations.sensible)
