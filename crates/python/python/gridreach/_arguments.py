"""Checks arguments, and brings them into the forms that the native part takes."""

import math
import reprlib
from collections.abc import Iterable
from numbers import Number
from operator import index
from typing import Any, Literal, SupportsIndex, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

Bytes = NDArray[np.uint8]
Cell = tuple[int, int]
CellLike = Iterable[SupportsIndex]
Moves = Literal[4, 8, "octile"]
Side = Literal["open", "wall"]
CellsLike = CellLike | Iterable[CellLike]
CellTable = NDArray[np.uintp]

NO_LIMIT = 2**32 - 1
_BOOL, _BYTE = np.dtype(np.bool_), np.dtype(np.uint8)
_MOVE_NAMES: dict[object, str] = {4: "4", 8: "8", "octile": "octile"}


class Rules(TypedDict):
    """The rules of a walk, as the native part takes them."""

    moves: str
    costs: Bytes | None
    footprint: tuple[int, int] | None


def as_bytes(mask: ArrayLike) -> Bytes:
    """A byte for each cell. An array that has that already is not copied, whatever its layout."""
    if type(mask) is np.ndarray and mask.dtype is _BOOL and mask.ndim == 2:
        return mask.view(_BYTE)  # On a small mask, the checks would take longer than the work.
    return _nonzero(as_array(mask))


def as_floor(mask: ArrayLike) -> Bytes:
    """A byte for each cell, for a call about routes. Many maps mark walls with -1, so negative values are refused."""
    array = as_array(mask)
    if array.dtype.kind in "ifO" and array.size and array.min() < 0:
        raise ValueError("the mask has negative values; say which cells are open, as in `mask > 0` or `mask == 0`")
    return _nonzero(array)


def as_values(image: ArrayLike) -> NDArray[np.unsignedinteger[Any]]:
    """Unsigned numbers in C order that are equal, and zero, just where the values are."""
    array = as_array(image)
    if array.dtype.kind == "c" or array.dtype.itemsize > 8:
        raise TypeError(f"values are whole numbers or floats of up to 64 bits, not {array.dtype}")
    if array.size >= 2**32 - 1:
        raise ValueError("the limit for labelling by value, or with wrap, is 2**32 - 2 cells")
    if array.dtype.kind == "O":
        numbers = {0: 0}
        array = np.array([numbers.setdefault(item, len(numbers)) for item in array.flat], np.uint32).reshape(
            array.shape
        )
    elif array.dtype.kind == "f":
        array = array + 0  # Minus zero becomes zero.
    elif array.dtype.kind == "b":
        array = array.view(np.uint8) != 0
    return np.require(array, requirements=["C", "A"]).view(f"u{array.dtype.itemsize}")


def as_array(mask: ArrayLike, name: str = "a mask") -> NDArray[Any]:
    """Two dimensions of finite numbers, with zero for each cell that a masked array hides."""
    if type(mask) is np.ndarray and mask.ndim == 2 and mask.dtype.kind in "biu":
        return mask
    array: NDArray[Any] = np.asarray(np.ma.filled(mask if isinstance(mask, np.ndarray) else np.ma.asarray(mask), 0))
    if not isinstance(mask, np.ndarray) and array.dtype.kind == "f" and (abs(array) >= 2**53).any():
        # NumPy makes floats of whole numbers that share no other type, and so loses their last digits.
        array = np.where(hidden_cells(mask), 0, np.asarray(mask, object))
    if array.ndim != 2:
        raise ValueError(f"{name} has two dimensions, not {array.ndim}")
    if array.dtype.kind == "O":
        for item in array.flat:
            if not isinstance(item, Number | np.bool_):
                raise TypeError(f"{name} holds numbers or truth values, not {type(item).__name__}")
        is_finite = bool((abs(array) < math.inf).all())
    elif array.dtype.kind in "biufc":
        is_finite = array.dtype.kind in "biu" or bool(np.isfinite(array).all())
    else:
        raise TypeError(f"{name} holds numbers or truth values, not {array.dtype}")
    if not is_finite:
        raise ValueError(
            f"{name} has NaN or infinity; say which cells are open, as in `np.isfinite(mask) & (mask > 0)`"
        )
    return array


def hidden_cells(mask: ArrayLike) -> NDArray[np.bool_]:
    return np.ma.getmaskarray(np.ma.asarray(mask))


def shown(value: object) -> str:
    """`value` for a message, in a few words however large it is."""
    return f"an array of shape {value.shape}" if isinstance(value, np.ndarray) else reprlib.repr(value)


def _nonzero(array: NDArray[Any]) -> Bytes:
    return (array if array.dtype.char in "?bB" else array.astype(bool, order="C")).view(np.uint8)


def as_cell(cell: CellLike, mask: NDArray[Any]) -> Cell:
    try:
        row, col = cell
        row, col = index(row), index(col)
    except (TypeError, ValueError):
        raise TypeError(f"a cell is two whole numbers, (row, col), not {shown(cell)}") from None
    rows, cols = mask.shape
    if not (0 <= row < rows and 0 <= col < cols):
        raise IndexError(f"the cell {row, col} is off the map, whose shape is {mask.shape}")
    return row, col


def as_cells(cells: CellsLike, mask: NDArray[Any]) -> CellTable:
    """A table with a row for each cell, from one cell, a row for each of several, or a boolean mask of them."""
    if isinstance(cells, tuple) and any(isinstance(item, np.ndarray) and item.ndim for item in cells):
        raise TypeError("a tuple of arrays could be cells, or rows and columns; use np.argwhere, and not np.nonzero")
    if not isinstance(cells, Iterable) or isinstance(cells, np.ndarray) and cells.ndim == 0:
        return np.array([as_cell(cells, mask)], np.uintp)
    items: Any = cells if isinstance(cells, np.ndarray) else list(cells)
    if len(items) and not isinstance(items[0], Iterable):
        return np.array([as_cell(items, mask)], np.uintp)
    if len(items) and isinstance(items[0], np.ndarray | list) and np.asarray(items[0]).dtype.kind == "b":
        chosen = as_array(items, "a mask of cells")
        if chosen.shape != mask.shape:
            raise ValueError(f"the mask of cells has the shape {chosen.shape}, but the map has {mask.shape}")
        return np.stack(np.divmod(np.flatnonzero(chosen), mask.shape[1] or 1), axis=1).view(np.uintp)
    is_table = type(items) is np.ndarray and items.dtype.kind in "iu" and items.shape[1:] == (2,)
    if is_table and (items >= 0).all() and (items < mask.shape).all():
        return np.require(items, np.uintp, ["C", "A"])
    # Anything else is checked cell by cell, so that an error can name the one that is wrong.
    rows = items.tolist() if isinstance(items, np.ndarray) else items
    return np.array([as_cell(row, mask) for row in rows], np.uintp).reshape(-1, 2)


def as_rules(mask: Bytes, moves: Moves, cost: ArrayLike | None, footprint: CellLike | None = None) -> Rules:
    return Rules(moves=as_moves(moves), costs=_as_costs(cost, mask), footprint=_as_footprint(footprint))


def _as_footprint(footprint: CellLike | None) -> tuple[int, int] | None:
    if footprint is None:
        return None
    try:
        rows, cols = map(index, footprint)
    except (TypeError, ValueError):
        raise TypeError(f"a footprint is two whole numbers, (rows, cols), not {shown(footprint)}") from None
    if min(rows, cols) < 1:
        raise ValueError(f"a footprint has at least one row and one column, not {rows, cols}")
    return rows, cols


def whole_limit(limit: float, moves: str) -> int:
    """The limit for the search, which takes a whole number of 32 bits. With octile moves it may be too high."""
    if not limit >= 0:
        raise ValueError(f"limit must be zero or more, not {shown(limit)}")
    limit = min(float(limit), NO_LIMIT)
    return math.ceil(limit) if moves == "octile" else math.floor(limit)


def _as_costs(cost: ArrayLike | None, mask: Bytes) -> Bytes | None:
    if cost is None:
        return None
    array = as_array(cost, "cost")
    if array.dtype.kind == "c":
        raise TypeError(f"cost holds whole numbers, not {array.dtype}")
    if array.shape != mask.shape:
        raise ValueError(f"cost has the shape {array.shape}, but the mask has {mask.shape}")
    if array.dtype != np.uint8 and array.size and (array.min() < 0 or array.max() > 255):
        raise ValueError("a cost is from 1 to 255, or 0 for a wall")
    costs = np.ascontiguousarray(array, np.uint8)
    if array.dtype.kind in "fO" and (costs != array).any():
        raise ValueError("a cost is a whole number; scale and round them, as in `np.rint(10 * cost)`")
    return costs


def as_moves(moves: Moves) -> str:
    try:
        return _MOVE_NAMES[moves]
    except (KeyError, TypeError):
        raise ValueError(f"moves must be 4 or 8, or 'octile', not {shown(moves)}") from None


def is_wall(name: str, side: Side) -> bool:
    if side not in ("open", "wall"):
        raise ValueError(f"{name} must be 'open' or 'wall', not {shown(side)}")
    return side == "wall"
