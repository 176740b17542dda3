"""Checks arguments, and brings them into the forms that the native part takes."""

from collections.abc import Iterable
from operator import index
from typing import Any, Literal, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

Bytes = NDArray[np.uint8]
Cell = tuple[int, int]
CellLike = Iterable[SupportsIndex]
Moves = Literal[4, 8, "octile"]
Side = Literal["open", "wall"]


def as_bytes(mask: ArrayLike) -> Bytes:
    """A byte for each cell. An array that has that already is not copied, whatever its layout."""
    return _nonzero(as_array(mask))


def as_floor(mask: ArrayLike) -> Bytes:
    """The same for a call that walks. Maps mark walls and unknown cells with -1, so that is not taken for floor."""
    array = as_array(mask)
    if array.dtype.kind in "if" and array.size and array.min() < 0:
        raise ValueError("the mask has negative values; say which cells are open, as in `mask > 0` or `mask == 0`")
    return _nonzero(array)


def as_values(image: ArrayLike) -> NDArray[np.unsignedinteger[Any]]:
    """Unsigned numbers in C order that are equal, and zero, just where the values are."""
    array = as_array(image)
    if array.dtype.kind == "c" or array.dtype.itemsize > 8:
        raise TypeError(f"values are whole numbers or floats of up to 64 bits, not {array.dtype}")
    if array.size >= 2**32 - 1:
        raise ValueError("the limit for labelling by value, or with wrap, is 2**32 - 2 cells")
    if array.dtype.kind == "f":
        array = array + 0  # Minus zero becomes zero.
    elif array.dtype.kind == "b":
        array = array.view(np.uint8) != 0
    return np.require(array, requirements=["C", "A"]).view(f"u{array.dtype.itemsize}")


def as_array(mask: ArrayLike) -> NDArray[Any]:
    """Two dimensions of finite numbers, with zero for each cell that a masked array hides."""
    array = np.asarray(np.ma.filled(mask, 0) if isinstance(mask, np.ma.MaskedArray) else mask)
    if array.ndim != 2:
        raise ValueError(f"a mask has two dimensions, not {array.ndim}")
    if array.dtype.kind == "O":
        if any(isinstance(item, str | bytes) for item in array.flat):
            raise TypeError("a mask holds numbers or truth values, not strings")
        array = array.astype(float)
    if array.dtype.kind not in "biufc":
        raise TypeError(f"a mask holds numbers or truth values, not {array.dtype}")
    if array.dtype.kind in "fc" and not np.isfinite(array).all():
        raise ValueError(
            "the mask has NaN or infinity; say which cells are open, as in `np.isfinite(mask) & (mask > 0)`"
        )
    return array


def _nonzero(array: NDArray[Any]) -> Bytes:
    return (array if array.dtype.char in "?bB" else array.astype(bool, order="C")).view(np.uint8)


def as_cell(cell: CellLike, mask: NDArray[Any]) -> Cell:
    try:
        row, col = cell
        row, col = index(row), index(col)
    except (TypeError, ValueError):
        raise TypeError(f"a cell is two whole numbers, (row, col), not {cell!r}") from None
    rows, cols = mask.shape
    if not (0 <= row < rows and 0 <= col < cols):
        raise IndexError(f"the cell {row, col} is off the map, whose shape is {mask.shape}")
    return row, col


def as_cells(cells: CellLike | Iterable[CellLike], mask: NDArray[Any]) -> list[Cell]:
    """One cell, or a row for each of several."""
    items: Any = list(cells) if isinstance(cells, Iterable) else cells
    if isinstance(items, list) and all(isinstance(item, Iterable) for item in items):
        return [as_cell(item, mask) for item in items]
    return [as_cell(items, mask)]


def as_costs(cost: ArrayLike | None, mask: Bytes) -> Bytes | None:
    if cost is None:
        return None
    array = np.asarray(np.ma.filled(cost, 0) if isinstance(cost, np.ma.MaskedArray) else cost)
    if array.dtype.kind not in "biu":
        raise TypeError(f"cost holds whole numbers, not {array.dtype}")
    if array.shape != mask.shape:
        raise ValueError(f"cost has the shape {array.shape}, but the mask has {mask.shape}")
    if array.dtype != np.uint8 and array.size and (array.min() < 0 or array.max() > 255):
        raise ValueError("a cost is from 1 to 255, or 0 for a wall")
    return np.ascontiguousarray(array, np.uint8)


def as_moves(moves: Moves) -> str:
    if isinstance(moves, np.ndarray) or moves not in (4, 8, "octile"):
        raise ValueError(f"moves must be 4 or 8, or 'octile', not {moves!r}")
    return moves if isinstance(moves, str) else str(int(moves))


def is_wall(name: str, side: Side) -> bool:
    if side not in ("open", "wall"):
        raise ValueError(f"{name} must be 'open' or 'wall', not {side!r}")
    return side == "wall"
