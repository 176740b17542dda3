"""Walks between cells. A wall reaches nothing, not even itself."""

from collections.abc import Iterable
from typing import Any, NamedTuple, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import (
    NO_LIMIT,
    Cell,
    CellLike,
    CellsLike,
    Moves,
    Side,
    as_cell,
    as_cells,
    as_floor,
    as_moves,
    as_rules,
    is_wall,
    whole_limit,
)


class Widest(NamedTuple):
    """The way that keeps furthest from the walls."""

    radius: float | None
    """Any round walker with a smaller radius than this gets through. None, if the map has no wall."""
    bottleneck: Cell | None
    """The cell that sets that limit."""
    route: NDArray[np.int64]
    """The cells of a shortest route for the largest walker."""


class Chokepoints(NamedTuple):
    """A row for each cell whose closing splits its region, in reading order."""

    cells: NDArray[np.int64]
    cut_off: NDArray[np.int64]
    """How many cells each would cut off from the largest piece that is left."""


class Repair(NamedTuple):
    """Walls to open."""

    walls: NDArray[np.int64]
    exact: bool
    """Whether it is certain that no fewer would do."""


def joined(mask: ArrayLike, a: CellLike, b: CellLike, moves: Moves = 4) -> bool:
    """Whether a walk leads from `a` to `b`.

    >>> joined([[1, 0], [0, 1]], (0, 0), (1, 1)), joined([[1, 0], [0, 1]], (0, 0), (1, 1), moves=8)
    (False, True)
    """
    cells = as_floor(mask)
    return _native.joined(cells, as_cell(a, cells), as_cell(b, cells), as_moves(moves))


def distances(
    mask: ArrayLike,
    start: CellsLike,
    moves: Moves = 4,
    *,
    cost: ArrayLike | None = None,
    limit: float | None = None,
    footprint: CellLike | None = None,
) -> NDArray[Any]:
    """How far each cell is from `start`, or from the nearest of several starts.

    Several starts are a list of cells, an array with a row for each, or a boolean mask.

    `cost` has what it costs to enter each cell: a whole number from 1 to 255,
    or 0 for a wall. The result is whole numbers, with -1 where no walk leads: `int32`, or `int64` where a total could
    need that. With `moves="octile"` it is floats, with `inf` where no walk leads. A cell that is further than `limit`
    counts as not reached, and the search stops there. With a `footprint` of `(rows, cols)`, the walker
    covers that rectangle, and each cell stands for its top left corner.

    >>> distances([[1, 1, 1, 1]], (0, 0), limit=2).tolist()
    [[0, 1, 2, -1]]
    >>> distances([[1, 1, 0, 1]], (0, 0)).tolist()
    [[0, 1, -1, -1]]
    >>> distances([[1, 1, 1, 1]], [(0, 0), (0, 3)], cost=[[1, 5, 1, 1]]).tolist()
    [[0, 5, 1, 0]]
    """
    cells = as_floor(mask)
    starts, rules = as_cells(start, cells), as_rules(cells, moves, cost, footprint)
    name, costs = rules["moves"], rules["costs"]
    whole: int | None = NO_LIMIT if limit is None else whole_limit(limit, name)
    if whole == NO_LIMIT:
        whole = None
    if name != "octile" and cells.size * (1 if costs is None else int(costs.max(initial=1))) <= 2**31:
        steps = np.empty(cells.shape, np.uint32)
        _native.distances(cells, rules, starts, whole, steps)
        return steps.view(np.int32)
    lengths = np.empty(cells.shape, np.float64)
    _native.distances(cells, rules, starts, whole, lengths)
    if limit is not None:
        lengths[lengths > limit] = np.inf
    return lengths if name == "octile" else np.nan_to_num(lengths, copy=False, posinf=-1).astype(np.int64)


def route(
    mask: ArrayLike, a: CellLike, b: CellLike, moves: Moves = 4, *, cost: ArrayLike | None = None, nearest: bool = False
) -> NDArray[np.int64] | None:
    """The cells of a shortest route, with both ends; or None. Which of several is not promised.

    With `cost`, as for `distances`, it is a cheapest route. With `nearest=True`, a route that cannot get to `b` ends at
    the reached cell nearest to it in a straight line.

    >>> route([[1, 0], [1, 1]], (0, 0), (1, 1)).tolist()
    [[0, 0], [1, 0], [1, 1]]
    >>> route([[1, 1, 0, 1]], (0, 0), (0, 3), nearest=True).tolist()
    [[0, 0], [0, 1]]
    """
    cells = as_floor(mask)
    ends = as_cell(a, cells), as_cell(b, cells)
    return _native.route(cells, as_rules(cells, moves, cost), ends, bool(nearest))


def widest(mask: ArrayLike, a: CellLike, b: CellLike, moves: Moves = 4, *, edge: Side = "open") -> Widest | None:
    """The largest round walker that gets from `a` to `b`; or None, if there is no route at all.

    With `edge="wall"`, the walker must also keep away from the edge of the map.

    >>> way = widest([[1, 1, 0, 1, 1], [1, 1, 1, 1, 1], [1, 1, 0, 1, 1]], (1, 0), (1, 4))
    >>> way.radius, way.bottleneck
    (1.0, (1, 2))
    """
    cells = as_floor(mask)
    match _native.widest(cells, as_cell(a, cells), as_cell(b, cells), as_moves(moves), is_wall("edge", edge)):
        case (way, (radius, [row, col])):
            return Widest(radius, (row, col), way)
        case (way, _):
            return Widest(None, None, way)
        case _:
            return None


@overload
def chokepoints(mask: ArrayLike, *, moves: Moves = 4) -> Chokepoints: ...
@overload
def chokepoints(mask: ArrayLike, a: CellLike, b: CellLike, moves: Moves = 4) -> Chokepoints | None: ...
def chokepoints(
    mask: ArrayLike, a: CellLike | None = None, b: CellLike | None = None, moves: Moves = 4
) -> Chokepoints | None:
    """Each cell on which a wall would split its region in two.

    Given `a` and `b`, each cell between them that every route passes; or None, if there is no route.

    >>> chokepoints([[1, 1, 1]]).cells.tolist()
    [[0, 1]]
    """
    cells, count = as_floor(mask), as_moves(moves)
    if (a is None) != (b is None):
        raise TypeError("give both a and b, or neither")
    ends = None if a is None or b is None else (as_cell(a, cells), as_cell(b, cells))
    table = _native.chokepoints(cells, ends, count) if cells.size else np.empty((0, 3), np.int64)
    return None if table is None else Chokepoints(table[:, :2], table[:, 2])


def connect(mask: ArrayLike, points: Iterable[CellLike], moves: Moves = 4) -> Repair:
    """The fewest walls to open so that all `points` are joined.

    They are certainly the fewest if the points lie in up to three regions. Otherwise `exact` says whether they are.

    >>> connect([[1, 0, 1]], [(0, 0), (0, 2)]).walls.tolist()
    [[0, 1]]
    """
    cells, count = as_floor(mask), as_moves(moves)
    checked = as_cells(points, cells)
    return Repair(*_native.connect(cells, checked, count)) if len(checked) else Repair(np.empty((0, 2), np.int64), True)
