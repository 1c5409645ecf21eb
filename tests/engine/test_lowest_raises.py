import numpy as np
import pytest

from games.engine import Call, Rules, min_quantities


@pytest.mark.parametrize("locked", [False, True])
def test_one_caller_leaves_nothing_behind_for_the_next(locked):
    min_quantities(Rules(), Call(np.int64(40), np.int64(3)), locked, 99).clear()
    lowest = min_quantities(Rules(), Call(40, 3), locked, 99)
    assert lowest[3] == 41
    assert {type(number) for pair in lowest.items() for number in pair} == {int}
