"""Map files, and the judge problems."""

import re
import warnings
from collections.abc import Iterable
from operator import index
from os import PathLike
from typing import Any, Literal, get_args, overload

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arguments import Side, shown

Problem = Literal["treasure", "rats", "gold"]
Entries = str | int | Iterable[int]


class MapArray(np.ndarray[Any, np.dtype[np.bool_]]):
    """The open cells of a map file. Those of a ROS map also have a `resolution` and an `origin`.

    These two survive pickling, and changes in place. A slice or a copy has None for both, and the result of an
    operation such as `~mask` is a plain array.
    """

    resolution: float | None = None
    """On a ROS map, the side of a cell in metres."""
    origin: tuple[float, float, float] | None = None
    """On a ROS map, the x and y of the bottom left corner in metres, and the yaw in radians."""

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False, /) -> Any:
        if array is self:
            return self
        plain = array.view(np.ndarray)
        return plain[()] if plain.ndim == 0 else plain

    def __reduce__(self) -> tuple[Any, ...]:
        return _with_frame, (self.view(np.ndarray), self.resolution, self.origin)


def _with_frame(cells: NDArray[Any], resolution: float | None, origin: tuple[float, float, float] | None) -> MapArray:
    mask = cells.view(MapArray)
    mask.resolution, mask.origin = resolution, origin
    return mask


def read_map(
    path: str | PathLike[str],
    *,
    wall: Entries | None = None,
    open: Entries | None = None,
    layers: str | Iterable[str] = (),
    layout: Literal["chars", "spaced", "table"] | None = None,
    lines: tuple[int, int | None] | str | None = None,
    pad: bool = False,
    threshold: float | None = None,
    invert: bool = False,
    unknown: Side | None = None,
) -> MapArray:
    """The open cells of a file in any format that the `gridreach` command reads, with the options of that name.

    `wall` or `open` is characters, colours such as `"#000000"`, Tiled properties such as `"collides=true"`, or numbers.
    `lines` is the first and the last line of a text file that are rows, counted from 1: `(4, 6)` or `"4-6"`,
    and `(4, None)` or `"4-"` for the rest of the file.
    The thin walls of a Tiled map are sealed for four moves only, so a diagonal step may cross one.

    A file that could mean two things raises `ValueError`. The message names the option that settles it, as the command
    spells it: `--wall` is `wall=` here.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = pathlib.Path(folder, "level.csv")
    ...     _ = path.write_text("12,-1\\n-1,3\\n")
    ...     read_map(path, wall=[12, 3]).tolist()
    [[False, True], [True, False]]
    """
    if wall is not None and open is not None:
        raise TypeError("give wall or open, not both")
    if threshold is not None and not 0 <= threshold <= 1:
        raise ValueError(f"threshold is a share of white from 0 to 1, not {shown(threshold)}")
    options: dict[str, object] = {
        "wall": _legend(wall),
        "open": _legend(open),
        "layers": [layers] if isinstance(layers, str) else list(layers),
        "layout": layout,
        "lines": None if lines is None else _line_range(lines),
        "pad": bool(pad),
        "threshold": threshold,
        "invert": bool(invert),
        "unknown": unknown,
    }
    cells, frame, warning_texts = _native.read_map(path, options)
    for warning_text in warning_texts:
        warnings.warn(f"{path}: {warning_text}", stacklevel=2)
    if frame is None:
        return _with_frame(cells.view(np.bool_), None, None)
    resolution, (x, y, yaw) = frame
    return _with_frame(cells.view(np.bool_), resolution, (x, y, yaw))


def _line_range(lines: tuple[int, int | None] | str) -> tuple[int, int | None]:
    match lines:
        case str() if found := re.fullmatch("([0-9]{1,18})-([0-9]{0,18})", lines):
            return int(found[1]), int(found[2]) if found[2] else None
        case (first, last) if index(first) > 0 and (last is None or index(last) > 0):
            return first, last
    raise ValueError(f"lines is a first and a last line, counted from 1, as in (4, 6), not {shown(lines)}")


def _legend(entries: Entries | None) -> str | None:
    if entries is None or isinstance(entries, str):
        return entries
    try:
        return "".join(f"{index(value)}," for value in (entries if isinstance(entries, Iterable) else [entries]))
    except TypeError:
        raise TypeError(f"wall or open is one string, or whole numbers, not {shown(entries)}") from None


def solve(
    problem: Problem, text: str | bytes, ask: Literal["any", "nearest", "count", "furthest", "second-furthest"] = "any"
) -> str:
    """The line that the judge expects for the input `text`. `ask` chooses a sequel of the treasure problem.

    >>> solve("treasure", "1 3\\n.Xt\\n1 1\\n")
    'no'
    """
    line, warning_texts = _native.solve(problem, text.encode() if isinstance(text, str) else text, ask)
    for warning_text in warning_texts:
        warnings.warn(warning_text, stacklevel=2)
    return line


@overload
def generate(
    what: Literal["map"] = "map", *, shape: str = "noise", size: int | tuple[int, int] = 20, seed: int = 1
) -> NDArray[np.bool_]: ...
@overload
def generate(
    what: Problem, *, shape: str = "noise", size: int | tuple[int, int] = 20, seed: int = 1, answer: bool | None = None
) -> str: ...
def generate(
    what: Literal["map"] | Problem = "map",
    *,
    shape: str = "noise",
    size: int | tuple[int, int] = 20,
    seed: int = 1,
    answer: bool | None = None,
) -> NDArray[np.bool_] | str:
    """A random mask, or the text of a random input for a problem.

    The same seed always gives the same result, which is also that of the command `gridreach generate`.

    >>> generate(shape="open", size=(1, 2)).tolist()
    [[True, True]]
    >>> solve("rats", generate("rats", shape="maze", size=9, answer=False))
    'No'
    """
    if what not in ("map", *get_args(Problem)):
        raise ValueError(f"what is 'map' or one of {get_args(Problem)}, not {shown(what)}; a shape is given as shape=")
    rows, cols = size if isinstance(size, Iterable) else (size, size)
    if not (0 < rows < 2**32 and 0 < cols < 2**32 and 0 <= seed < 2**64):
        raise ValueError("each side must be from 1 to 2**27, and the seed from 0 to 2**64 - 1")
    if what != "map":
        return _native.generate_input(what, shape, (rows, cols), seed, answer)
    if answer is not None:
        raise TypeError("a bare map has no answer")
    return _native.generate_map(shape, (rows, cols), seed).view(np.bool_)
