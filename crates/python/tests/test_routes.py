"""Limits on a field, and a router through edits."""

import copy
import pickle
import subprocess
import sys
import threading

import gridreach
import numpy as np
import pytest
import tcod.path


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


def costs_under(cost, footprint):
    """The highest cost under the footprint at each place, or 0 where it does not fit."""
    under = np.lib.stride_tricks.sliding_window_view(cost, footprint)
    return np.pad(under.max(axis=(2, 3)) * under.all(axis=(2, 3)), [(0, footprint[0] - 1), (0, footprint[1] - 1)])


@pytest.mark.parametrize("moves", [4, 8, "octile"])
@pytest.mark.parametrize("footprint", [(1, 1), (2, 3)])
def test_a_router_agrees_with_a_map_made_anew(moves, footprint):
    rng = np.random.default_rng(5)
    mask, cost = np.ones((9, 12), bool), rng.integers(1, 4, (9, 12))
    router, answers = gridreach.Router(mask, moves, cost, footprint), set()
    for _ in range(300):
        cell, a, b = map(tuple, rng.integers(0, mask.shape, (3, 2)))
        if rng.random() < 0.3:
            cost[cell] = rng.integers(0, 9)
            router.set_cost(cell, cost[cell])
        else:
            mask[cell] = rng.random() < 0.85
            cost[cell] = max(cost[cell], mask[cell])
            router.set(cell, mask[cell])
        if rng.random() < 0.1:
            router.precompute()
        elif rng.random() < 0.1:
            router = pickle.loads(pickle.dumps(router))
        step_cost = costs_under(mask * cost, footprint)
        total = gridreach.distances(step_cost, a, moves, cost=step_cost)[b]
        assert gridreach.distances(mask, a, moves, cost=cost, footprint=footprint)[b] == total
        route = router.route(a, b)
        assert router.reaches(a, b) == (route is not None) == (0 <= total < np.inf)
        answers.add(route is None)
        if route is not None:
            lengths = np.hypot(*np.diff(route, axis=0).T) if moves == "octile" else 1
            assert (step_cost[tuple(route[1:].T)] * lengths).sum() == pytest.approx(total)
    assert answers == {True, False}


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda router: pickle.loads(pickle.dumps(router))])
def test_a_copy_of_a_router_is_independent(duplicate):
    router = gridreach.Router([[1, 1, 1]], cost=[[1, 0, 1]])
    twin = duplicate(router)
    twin.set_cost((0, 1), 2)
    assert twin.reaches((0, 0), (0, 2)) and not router.reaches((0, 0), (0, 2))


def test_a_generator_of_goals_may_ask_the_router():
    router, routes = gridreach.Router([[1, 1, 0, 1]]), []
    goals = (goal for goal in [(0, 3), (0, 1)] if router.reaches((0, 0), goal))
    # A deadlock must fail the test, and not hang it.
    asker = threading.Thread(target=lambda: routes.append(router.route_to_any((0, 0), goals)), daemon=True)
    asker.start()
    asker.join(60)
    assert routes[0].tolist() == [[0, 0], [0, 1]]


@pytest.mark.parametrize("moves", [4, 8, "octile"])
def test_occupied_cells_are_walls_for_one_question(moves):
    rng = np.random.default_rng(9)
    mask, units, start = rng.random((12, 15)) < 0.9, rng.random((12, 15)) < 0.15, (6, 7)
    mask[start] = units[start] = True
    router, free = gridreach.Router(mask, moves), mask & ~units
    free[start] = True
    field = gridreach.distances(free, start, moves, limit=4.5)
    cells, distances = router.distances_within(start, 4.5, occupied=units)
    assert cells.tolist() == np.argwhere((field >= 0) & (field < np.inf)).tolist()
    assert (distances == field[tuple(cells.T)]).all()
    for goal in cells:
        assert len(router.route(start, goal, occupied=units)) == len(gridreach.route(free, start, goal, moves))
    assert len(router.distances_within(start, 4.5).cells) > len(cells)


def test_a_router_refuses_what_makes_no_sense():
    router = gridreach.Router([[1, 1]])
    with pytest.raises(IndexError, match="off the map"):
        router.set((1, 0), True)
    with pytest.raises(ValueError, match="whole number"):
        router.set_cost((0, 0), 1.5)
    with pytest.raises(ValueError, match="at least one row"):
        gridreach.Router([[1]], footprint=(0, 2))
    with pytest.raises(TypeError, match="rows, cols"):
        gridreach.Router([[1]], footprint=2)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_route_that_does_not_fit_raises_memory_error():
    script = """
import resource, gridreach, numpy as np
router = gridreach.Router(np.ones((1, 4_000_000), bool))
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (32 << 20), -1))
try:
    router.route((0, 0), (0, 3_999_999))
except MemoryError:
    print(len(router.route((0, 0), (0, 2))))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "3\n"


def test_the_rows_for_tcod():
    cost = np.random.default_rng(7).integers(0, 5, (9, 12))
    cost[0, :] = cost[:, -1] = 1
    theirs = tcod.path.maxarray(cost.shape)
    theirs[0, 0] = 0
    tcod.path.dijkstra2d(theirs, cost, 1, 0, out=theirs)
    ours = gridreach.distances(cost, (0, 0), cost=cost)
    assert (np.where(ours < 0, np.iinfo(ours.dtype).max, ours) == theirs).all()
    route = tcod.path.path2d(cost, start_points=[(0, 0)], end_points=[(8, 11)], cardinal=1, diagonal=0)
    assert cost[tuple(route[1:].T)].sum() == ours[8, 11]
    assert (ours[tuple(tcod.path.hillclimb2d(ours, (8, 11), True, False).T)] < 0).any()
