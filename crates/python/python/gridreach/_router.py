"""Many questions about one map, which may change between them."""

import threading
from collections.abc import Iterable
from operator import index
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import CellLike, Moves, as_cell, as_costs, as_floor, as_moves, shown


class Router:
    """Finds many routes on one map, and follows edits to it.

    It keeps its own copy of `mask` and `cost`, which only `set` and `set_cost` change. `moves` and `cost` are as for
    `route`. With a `footprint` of `(rows, cols)`, the walker covers that rectangle and is placed by its top left cell.

    >>> router = Router([[1, 1, 1], [1, 1, 1]])
    >>> router.set((0, 1), False)
    >>> router.route((0, 0), (0, 2)).tolist()
    [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]
    >>> router.set((1, 1), False)
    >>> router.reaches((0, 0), (0, 2))
    False
    """

    def __init__(
        self, mask: ArrayLike, moves: Moves = 4, cost: ArrayLike | None = None, footprint: CellLike | None = None
    ) -> None:
        cells = as_floor(mask)
        size = None if footprint is None else _as_footprint(footprint)
        self._router = _native.Router(cells, as_moves(moves), as_costs(cost, cells), size)
        self._outline = np.broadcast_to(0, cells.shape)
        self._lock = threading.Lock()

    def route(self, a: CellLike, b: CellLike) -> NDArray[np.int64] | None:
        """The cells of a best route, with both ends; or None."""
        with self._lock:
            return self._router.route(as_cell(a, self._outline), as_cell(b, self._outline))

    def reaches(self, a: CellLike, b: CellLike) -> bool:
        """Whether a walk leads from `a` to `b`, in constant time."""
        with self._lock:
            return self._router.reaches(as_cell(a, self._outline), as_cell(b, self._outline))

    def set(self, cell: CellLike, is_open: bool) -> None:
        """Makes `cell` floor or a wall. A cell that is opened with a cost of 0 gets a cost of 1."""
        with self._lock:
            self._router.set(as_cell(cell, self._outline), bool(is_open))

    def set_cost(self, cell: CellLike, cost: float) -> None:
        """Changes what it costs to enter `cell`. A cost of 0 closes it for as long as that stands."""
        if not (0 <= cost <= 255 and cost == int(cost)):
            raise ValueError(f"a cost is a whole number from 1 to 255, or 0 for a wall, not {shown(cost)}")
        with self._lock:
            self._router.set_cost(as_cell(cell, self._outline), int(cost))


def _as_footprint(footprint: Iterable[SupportsIndex]) -> tuple[int, int]:
    try:
        rows, cols = map(index, footprint)
    except (TypeError, ValueError):
        raise TypeError(f"a footprint is two whole numbers, (rows, cols), not {shown(footprint)}") from None
    if min(rows, cols) < 1:
        raise ValueError(f"a footprint has at least one row and one column, not {rows, cols}")
    return rows, cols
