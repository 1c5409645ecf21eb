from functools import cache
from pathlib import Path
from games.cpu.arrays import *
from games.cpu.features import describe
from games.cpu.network import Network
DATA = Path(__file__).with_name("data")
@cache
def load():
    n=Network.load(DATA/"policy.npz")
    def f(s):
        c=softmax(n(describe(s)),s.sensible)
        return normalise(c*(c>=.06*c.max(axis=1,keepdims=True)))
    return f
