"""Labels, and masks from masks."""

import math
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import (
    CellsLike,
    Moves,
    Side,
    as_array,
    as_bytes,
    as_cells,
    as_moves,
    as_values,
    hidden_cells,
    is_wall,
    shown,
)

MAX_CELLS = 2**32
_INT32, _UINT32 = np.dtype(np.int32), np.dtype(np.uint32)


class Regions(NamedTuple):
    """A row for each region, in order of label."""

    areas: NDArray[np.int64]
    boxes: NDArray[np.int64]
    """Top, left, bottom and right, so that `mask[top:bottom, left:right]` holds the region."""
    centroids: NDArray[np.float64]
    """The mean row and the mean column."""


class ValueRegions(NamedTuple):
    """`Regions`, with the value that the cells of each hold."""

    areas: NDArray[np.int64]
    boxes: NDArray[np.int64]
    centroids: NDArray[np.float64]
    values: NDArray[Any]


def label(
    mask: ArrayLike,
    moves: Moves = 4,
    out: NDArray[np.integer[Any]] | None = None,
    *,
    by_value: bool = False,
    wrap: bool | tuple[bool, bool] = False,
) -> tuple[NDArray[np.integer[Any]], int]:
    """Numbers the regions from 1 in reading order, as `scipy.ndimage.label` does, and counts them.

    The labels are `int32`, or `uint32` where there could be too many for that. `out` takes them in place of a new
    array: it must be C-contiguous, of either type.

    Any two cells that are not zero join. With `by_value=True`, they join only if their values are equal, as in
    `skimage.measure.label`. With `wrap=True`, opposite edges are neighbours; `wrap=(rows, cols)` says so for the first
    and last rows, and for the first and last columns.

    >>> label([[7, 3, 0, 7]], by_value=True, wrap=True)[0].tolist()
    [[1, 2, 0, 1]]
    >>> label([[1, 0, 1], [1, 0, 0]])
    (array([[1, 0, 2],
           [1, 0, 0]], dtype=int32), 2)
    """
    is_plain = not by_value and (wrap is False or not any(_as_wrap(wrap)))
    cells: NDArray[Any] = as_bytes(mask) if is_plain else as_values(mask if by_value else as_bytes(mask) != 0)
    name = as_moves(moves)
    fits_int32 = cells.size < MAX_CELLS - 1
    if out is None:
        out = np.empty(cells.shape, _INT32 if fits_int32 else _UINT32)
    else:
        _check_out(out, cells, fits_int32)
    if is_plain:
        return out, _native.label(cells, name, out.view(_UINT32)) if cells.size else 0
    sides = _as_wrap(wrap)
    return out, _native.label_by_value(cells, name, sides, out.view(_UINT32)) if cells.size else 0


def _check_out(out: object, cells: NDArray[Any], fits_int32: bool) -> None:
    if not isinstance(out, np.ndarray) or not (out.dtype == _UINT32 or out.dtype == _INT32 and fits_int32):
        raise TypeError("out must be an array of int32 or uint32")
    if out.shape != cells.shape:
        raise ValueError(f"out has the shape {out.shape}, but the mask has {cells.shape}")
    if not out.flags.carray:
        raise ValueError("out must be writeable, aligned and C-contiguous")
    if np.may_share_memory(out, cells):
        raise ValueError("out overlaps the mask")


def _as_wrap(wrap: bool | tuple[bool, bool]) -> list[bool]:
    sides = list(wrap) if isinstance(wrap, tuple | list) else [wrap, wrap]
    if len(sides) != 2 or not all(isinstance(side, bool | np.bool_) for side in sides):
        raise TypeError(f"wrap is True or False, or one for the rows and one for the columns, not {shown(wrap)}")
    return [bool(side) for side in sides]


@overload
def regions(mask: ArrayLike, moves: Moves = 4, *, by_value: Literal[False] = False) -> Regions: ...
@overload
def regions(mask: ArrayLike, moves: Moves = 4, *, by_value: Literal[True]) -> ValueRegions: ...
def regions(mask: ArrayLike, moves: Moves = 4, *, by_value: bool = False) -> Regions | ValueRegions:
    """The area, the bounding box and the centroid of each region. `by_value` is as for `label`, and adds `values`.

    >>> found = regions([[1, 0, 1], [1, 0, 0]])
    >>> found.areas.tolist(), found.boxes[0].tolist(), found.centroids[0].tolist()
    ([2, 1], [0, 0, 2, 1], [0.5, 0.0])
    """
    if by_value:
        image = as_array(mask)
        table, centroids = _native.regions_by_value(as_values(image if image.size else [[0]]), as_moves(moves))
        return ValueRegions(table[:, 0], table[:, 1:5], centroids.reshape(-1, 2), image[table[:, 1], table[:, 5]])
    cells, count = as_bytes(mask), as_moves(moves)
    table, centroids = _native.regions(cells if cells.size else np.zeros((1, 1), np.uint8), count)
    return Regions(table[:, 0], table[:, 1:], centroids.reshape(-1, 2))


def flood(mask: ArrayLike, start: CellsLike, moves: Moves = 4, *, by_value: bool = False) -> NDArray[np.bool_]:
    """The region that holds `start`, or those of several starts; nothing, for a wall.

    Several starts are a list of cells, an array with a row for each, or a boolean mask of the map's shape.

    With `by_value=True`, a region is the cells that are joined to a start by its own value, even if that is zero.

    >>> flood([[1, 1, 0, 1]], (0, 0)).tolist()
    [[True, True, False, False]]
    """
    if not by_value:
        floor = as_bytes(mask)
        return _written(_native.flood, floor, as_cells(start, floor), as_moves(moves))
    values, hidden = as_values(mask), hidden_cells(mask)
    starts = as_cells(start, values)
    if not hidden.any():
        return _written(_native.flood_by_value, values, starts, as_moves(moves))
    # The hidden cells are walls, and not zeros. So they get a value of their own, and no start.
    classes = np.where(hidden, 0, np.unique(values, return_inverse=True)[1].reshape(values.shape) + 1)
    return flood(classes, starts[~hidden[tuple(starts.T)]], moves, by_value=True)


def remove_small(mask: ArrayLike, min_area: float, moves: Moves = 4) -> NDArray[np.bool_]:
    """The mask without each region of under `min_area` cells.

    >>> remove_small([[1, 1, 0, 1]], 2).tolist()
    [[True, True, False, False]]
    """
    if not min_area >= 0:
        raise ValueError(f"min_area must be zero or more, not {shown(min_area)}")
    return _written(
        _native.remove_small, as_bytes(mask), math.ceil(min(float(min_area), MAX_CELLS + 1)), as_moves(moves)
    )


def largest(mask: ArrayLike, moves: Moves = 4) -> NDArray[np.bool_]:
    """The largest region; of several, the first in reading order.

    >>> largest([[1, 0, 1, 1]]).tolist()
    [[False, False, True, True]]
    """
    return _written(_native.largest, as_bytes(mask), as_moves(moves))


def fill_holes(mask: ArrayLike, *, max_size: float | None = None) -> NDArray[np.bool_]:
    """The mask with the zeros that it surrounds, as `scipy.ndimage.binary_fill_holes` gives it.

    With `max_size`, only the holes of up to so many cells are filled.

    >>> fill_holes([[0, 1, 0], [1, 0, 1], [0, 1, 0]]).tolist()
    [[False, True, False], [True, True, True], [False, True, False]]
    """
    if max_size is not None and not max_size >= 0:
        raise ValueError(f"max_size must be zero or more, not {shown(max_size)}")
    most = None if max_size is None else int(min(float(max_size), MAX_CELLS))
    return _written(_native.fill_holes, as_bytes(mask), most)


def clearance(mask: ArrayLike, radius: float, *, edge: Side = "open") -> NDArray[np.bool_]:
    """The cells that are more than `radius` from every wall, centre to centre.

    With `edge="wall"`, a ring of walls just outside the map counts too.

    >>> clearance([[0, 1, 1, 1]], 2).tolist()
    [[False, False, False, True]]
    """
    if not radius >= 0:
        raise ValueError(f"radius must be zero or more, not {shown(radius)}")
    return _written(_native.clearance, as_bytes(mask), radius, is_wall("edge", edge))


def _written(write: Callable[..., None], cells: NDArray[Any], *arguments: object) -> NDArray[np.bool_]:
    out = np.empty(cells.shape, np.uint8)
    if cells.size:
        write(cells, *arguments, out)
    return out.view(np.bool_)
