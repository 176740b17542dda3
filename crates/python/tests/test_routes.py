"""Limits on a field."""

import gridreach
import numpy as np
import pytest


@pytest.mark.parametrize("moves", [4, 8, "octile"])
@pytest.mark.parametrize("limit", [0, 1.5, 7, np.int64(12), 2**40, np.inf])
def test_a_limit_cuts_the_whole_field(moves, limit):
    cost = np.random.default_rng(3).integers(0, 5, (20, 70))
    cost[9, 30] = 1
    whole = gridreach.distances(cost, (9, 30), moves, cost=cost)
    near = gridreach.distances(cost, (9, 30), moves, cost=cost, limit=limit)
    assert near.dtype == whole.dtype
    assert (near == np.where(whole.astype(float) > limit, np.inf if moves == "octile" else -1, whole)).all()


@pytest.mark.parametrize("limit", [-1, np.nan])
def test_a_limit_is_zero_or_more(limit):
    with pytest.raises(ValueError, match="limit"):
        gridreach.distances([[1]], (0, 0), limit=limit)
