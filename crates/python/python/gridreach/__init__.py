"""Who can reach what on this grid?

A mask is any two-dimensional array in which non-zero is open. A cell is `(row, col)`, counted from zero. `moves` is 4,
8 for the diagonals too, or "octile" for diagonals that are √2 long and cut no corner.
Every call releases the GIL while it works.

NaN and infinity raise `ValueError`. So does a negative value in a call about routes or reachability, since many maps
use -1 for a wall. The hidden cells of a NumPy masked array are walls.

>>> import gridreach
>>> gridreach.joined([[1, 0], [1, 1]], (0, 0), (1, 1))
True
"""

from ._files import MapArray, generate, read_map, solve
from ._masks import Regions, ValueRegions, clearance, fill_holes, flood, label, largest, regions, remove_small
from ._native import VERSION as __version__
from ._router import Range, Router
from ._walks import Chokepoints, Repair, Widest, chokepoints, connect, distances, joined, route, widest

__all__ = [
    "Chokepoints",
    "MapArray",
    "Range",
    "Regions",
    "Repair",
    "Router",
    "ValueRegions",
    "Widest",
    "__version__",
    "chokepoints",
    "clearance",
    "connect",
    "distances",
    "fill_holes",
    "flood",
    "generate",
    "joined",
    "label",
    "largest",
    "read_map",
    "regions",
    "remove_small",
    "route",
    "solve",
    "widest",
]
