"""Many questions about one map, which may change between them."""

import threading
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import CellLike, CellsLike, CellTable, Moves, as_cell, as_cells, as_floor, as_rules, shown, whole_limit

_NO_CELLS = np.empty((0, 2), np.uintp)


class Range(NamedTuple):
    """The cells within some distance, in reading order."""

    cells: NDArray[np.int64]
    """A row for each cell."""
    distances: NDArray[Any]
    """The distance of each: whole numbers, or floats with octile moves."""


class Router:
    """Finds many routes on one map, and follows edits to it.

    It keeps its own copy of `mask` and `cost`, which only `set` and `set_cost` change. `moves` and `cost` are as for
    `route`. With a `footprint` of `(rows, cols)`, the walker covers that rectangle and is placed by its top left cell.
    A step then costs as much as the costliest cell that the walker covers after it.

    >>> router = Router([[1, 1, 1], [1, 1, 1]])
    >>> router.set((0, 1), False)
    >>> router.route((0, 0), (0, 2)).tolist()
    [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]
    >>> router.set((1, 1), False)
    >>> router.reaches((0, 0), (0, 2))
    False

    A question can name `occupied` cells, such as those of a game's units. They count as walls for that question only.
    A cell that the walker covers at the start or at a goal is never blocked, so you can pass all the units.
    For a unit that is larger than one cell, list every cell that it covers.

    `copy.copy` gives an independent router, and a router can be pickled.
    """

    def __init__(
        self, mask: ArrayLike, moves: Moves = 4, cost: ArrayLike | None = None, footprint: CellLike | None = None
    ) -> None:
        cells = as_floor(mask)
        rules = as_rules(cells, moves, cost, footprint)
        self._router = _native.Router(cells, rules)
        self._moves, self._footprint = moves, rules["footprint"]
        self._outline = np.broadcast_to(0, cells.shape)
        # It is re-entrant, since a generator of goals may itself ask the router a question.
        self._lock = threading.RLock()

    def route(self, a: CellLike, b: CellLike, *, occupied: CellsLike | None = None) -> NDArray[np.int64] | None:
        """The cells of a best route from `a` to `b`, with both ends; or None.

        >>> Router([[1, 1, 1], [1, 1, 1]]).route((0, 0), (0, 2), occupied=[(0, 0), (0, 1), (0, 2)]).tolist()
        [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]
        """
        if occupied is not None:
            return self.route_to_any(a, [b], occupied=occupied)
        with self._lock:
            return self._router.route(as_cell(a, self._outline), as_cell(b, self._outline))

    def route_to_any(
        self, start: CellLike, goals: CellsLike, *, occupied: CellsLike | None = None
    ) -> NDArray[np.int64] | None:
        """The cells of a best route to the nearest of `goals`; or None, if none is reached.

        >>> Router([[1, 1, 1, 1]]).route_to_any((0, 1), [(0, 3), (0, 0)]).tolist()
        [[0, 1], [0, 0]]
        """
        with self._lock:
            return self._router.route_to_any(as_cell(start, self._outline), self._cells(goals), self._cells(occupied))

    def route_towards(
        self, start: CellLike, goals: CellsLike, *, occupied: CellsLike | None = None
    ) -> NDArray[np.int64] | None:
        """A best route to the nearest of `goals`. If none is reached, it ends as near to one as it can get.

        >>> Router([[1, 1, 1, 1]]).route_towards((0, 0), [(0, 3)], occupied=[(0, 2)]).tolist()
        [[0, 0], [0, 1]]
        """
        with self._lock:
            return self._router.route_towards(as_cell(start, self._outline), self._cells(goals), self._cells(occupied))

    def distances_within(self, start: CellsLike, limit: float, *, occupied: CellsLike | None = None) -> Range:
        """The cells within `limit` of `start`, or of several starts. A small range is quick, however large the map.

        >>> cells, distances = Router([[1, 1, 1, 1]]).distances_within((0, 0), 1)
        >>> cells.tolist(), distances.tolist()
        ([[0, 0], [0, 1]], [0, 1])
        """
        whole = whole_limit(limit, str(self._moves))
        with self._lock:
            cells, distances = self._router.distances_within(self._cells(start), whole, self._cells(occupied))
        if self._moves != "octile":
            return Range(cells, distances.astype(np.int64))
        is_in_range = distances <= limit
        return Range(cells[is_in_range], distances[is_in_range])

    def reaches(self, a: CellLike, b: CellLike) -> bool:
        """Whether a walk leads from `a` to `b`, in constant time."""
        with self._lock:
            return self._router.reaches(as_cell(a, self._outline), as_cell(b, self._outline))

    def precompute(self) -> None:
        """Builds tables that make far routes on a map with costs several times quicker.

        They take 32 bytes a cell, and as long to build as sixteen searches of the whole map. An edit that opens a cell
        or lowers a cost drops them. A copy of the router keeps them, but a pickled router does not.
        """
        with self._lock:
            self._router.precompute()

    def set(self, cell: CellLike, is_open: bool) -> None:
        """Makes `cell` floor or a wall. A cell that is opened with a cost of 0 gets a cost of 1."""
        with self._lock:
            self._router.set(as_cell(cell, self._outline), bool(is_open))

    def set_cost(self, cell: CellLike, cost: float) -> None:
        """Changes what it costs to enter `cell`. A cost of 0 makes it a wall, until it gets another cost."""
        if not (0 <= cost <= 255 and cost == int(cost)):
            raise ValueError(f"a cost is a whole number from 1 to 255, or 0 for a wall, not {shown(cost)}")
        with self._lock:
            self._router.set_cost(as_cell(cell, self._outline), int(cost))

    def __copy__(self) -> "Router":
        twin = object.__new__(type(self))
        with self._lock:
            vars(twin).update(vars(self), _router=self._router.copy(), _lock=threading.RLock())
        return twin

    def __deepcopy__(self, memo: object) -> "Router":
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        with self._lock:
            floor, costs = self._router.state()
        return type(self), (floor, self._moves, None if costs is None else costs.reshape(floor.shape), self._footprint)

    def _cells(self, cells: CellsLike | None) -> CellTable:
        return _NO_CELLS if cells is None else as_cells(cells, self._outline)
