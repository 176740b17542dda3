"""Each job's Python rivals, in each setting that may be their best."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

import cc3d
import cv2
import fill_voids
import kornia_rs
import numpy as np
import pyastar2d
import tcod.path
from numpy.typing import NDArray
from scipy import ndimage

Array = NDArray[Any]


class Cell(NamedTuple):
    row: int
    col: int


@dataclass
class Case:
    image: Array
    start: Cell
    end: Cell

    @cached_property
    def canvas(self) -> Array:
        """floodFill paints its input. The copy that it needs is not timed."""
        return self.image.copy()


@dataclass(frozen=True)
class Rival:
    run: Callable[[Case], Any]
    digest: Callable[[Any], int]
    """The same number as answer.rs makes of the same answer. It is not timed."""


def weighted_sum(values: Array) -> int:
    return int(values.ravel().astype(np.uint64) @ np.arange(1, values.size + 1, dtype=np.uint64))


def labels_digest(labels: Array) -> int:
    """Renumbers the labels in reading order, which not every rival keeps."""
    flat = labels.ravel()
    firsts = np.full(int(flat.max()) + 1, flat.size)
    firsts[flat[::-1]] = np.arange(flat.size)[::-1]
    firsts[0] = -1
    return weighted_sum(np.argsort(np.argsort(firsts))[flat])


def regions_digest(areas: Array, corners: Array) -> int:
    """`corners` has a row of top, left, bottom and right for each region, in any order."""
    sums = np.column_stack([areas, corners]).astype(np.uint64) @ np.arange(1, 6, dtype=np.uint64)
    return int(sums @ sums)


def opencv_regions_digest(result: list[Array]) -> int:
    left, top, width, height, area = result[2][1:].T
    return regions_digest(area, np.column_stack([top, left, top + height - 1, left + width - 1]))


def cc3d_regions_digest(result: dict[str, Array]) -> int:
    return regions_digest(result["voxel_counts"][1:], result["bounding_boxes"][1:, [0, 2, 1, 3]])


ALGORITHMS = {"Spaghetti": cv2.CCL_SPAGHETTI, "SAUF": cv2.CCL_SAUF}


def opencv_labels(moves: int, algorithm: int, case: Case) -> Any:
    return cv2.connectedComponentsWithAlgorithm(case.image, moves, cv2.CV_32S, algorithm)[1]


def opencv_regions(algorithm: int, case: Case) -> Any:
    return cv2.connectedComponentsWithStatsWithAlgorithm(case.image, 4, cv2.CV_32S, algorithm)


def cc3d_labels(moves: int, binary: bool, case: Case) -> Any:
    return cc3d.connected_components(case.image, connectivity=moves, binary_image=binary)


def cc3d_regions(case: Case) -> Any:
    return cc3d.statistics(cc3d_labels(4, True, case), no_slice_conversion=True)


def labellers(moves: int) -> dict[str, Callable[[Case], Any]]:
    structure = ndimage.generate_binary_structure(2, moves // 4)
    return {
        **{f"OpenCV {name}": partial(opencv_labels, moves, algorithm) for name, algorithm in ALGORITHMS.items()},
        "cc3d, binary": partial(cc3d_labels, moves, True),
        "cc3d": partial(cc3d_labels, moves, False),
        "kornia-rs": lambda case: kornia_rs.imgproc.connected_components(case.image[..., None], moves)[1][..., 0],
        "SciPy": lambda case: ndimage.label(case.image, structure)[0],
    }


def flood_fill(case: Case) -> Array:
    """Paints the start's region 2 and 3 in turn, so that nothing has to be undone."""
    colour = 3 if case.canvas.item(case.start) == 2 else 2
    cv2.floodFill(case.canvas, None, (case.start.col, case.start.row), (colour,), flags=4)
    return case.canvas


def ends_alike(paint: Callable[[Case], Array], case: Case) -> bool:
    image = paint(case)
    return bool(image.item(case.start) == image.item(case.end))


def tcod_distances(case: Case) -> Any:
    steps = tcod.path.maxarray(case.image.shape, dtype=np.int32)
    steps[case.start] = 0
    return tcod.path.dijkstra2d(steps, case.image, 1, 0, out=steps)


def distances_digest(steps: Array) -> int:
    return weighted_sum(np.where(steps == np.iinfo(np.int32).max, -1, steps).astype(np.uint32))


def astar(case: Case) -> Any:
    return pyastar2d.astar_path(np.where(case.image, np.float32(1), np.float32("inf")), case.start, case.end)


MIN_AREA = 20


def opencv_specks(algorithm: int, case: Case) -> Any:
    _, labels, stats, _ = opencv_regions(algorithm, case)
    kept = stats[:, cv2.CC_STAT_AREA] >= MIN_AREA
    kept[0] = False
    return kept.take(labels)


def counted_specks(labeller: Callable[[Case], Any], case: Case) -> Any:
    labels = labeller(case)
    kept = np.bincount(labels.ravel()) >= MIN_AREA
    kept[0] = False
    return kept.take(labels)


def opencv_holes(case: Case) -> Any:
    framed = cv2.copyMakeBorder(case.image, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=(0,))
    cv2.floodFill(framed, None, (0, 0), (2,), flags=4)
    return framed[1:-1, 1:-1] != 2


def opencv_widest(case: Case) -> int:
    """Bisects on the squared radius, below that of the ends."""
    if case.image.all():
        return 0
    from_walls = cv2.distanceTransform(case.image, cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    low, high = 1, round(min(from_walls.item(case.start), from_walls.item(case.end)) ** 2)
    while low < high:
        middle = (low + high + 1) // 2
        labels = cv2.connectedComponents((from_walls > (middle - 0.5) ** 0.5).view(np.uint8), connectivity=4)[1]
        low, high = (middle, high) if labels[case.start] == labels[case.end] else (low, middle - 1)
    return low


DISC = (np.hypot(*np.ogrid[-6:7, -6:7]) <= 6).astype(np.uint8)

JOINED = {
    name: Rival(partial(ends_alike, paint), int)
    for name, paint in {"OpenCV floodFill": flood_fill, **labellers(4)}.items()
}

JOBS: dict[str, dict[str, Rival]] = {
    "labels": {name: Rival(run, labels_digest) for name, run in labellers(4).items()},
    "labels8": {name: Rival(run, labels_digest) for name, run in labellers(8).items()},
    "stats": {
        **{
            f"OpenCV {name}": Rival(partial(opencv_regions, algorithm), opencv_regions_digest)
            for name, algorithm in ALGORITHMS.items()
        },
        "cc3d": Rival(cc3d_regions, cc3d_regions_digest),
    },
    "mask": {"OpenCV floodFill": Rival(flood_fill, lambda canvas: weighted_sum(canvas > 1))},
    "joined": JOINED,
    "pocket": JOINED,
    "pieces": JOINED,
    "distances": {"tcod": Rival(tcod_distances, distances_digest)},
    "costs": {"tcod": Rival(tcod_distances, distances_digest)},
    "route": {"pyastar2d": Rival(astar, len)},
    "clearance": {"OpenCV erode": Rival(lambda case: cv2.erode(case.image, DISC), weighted_sum)},
    "specks": {
        **{
            f"OpenCV {name}, stats": Rival(partial(opencv_specks, algorithm), weighted_sum)
            for name, algorithm in ALGORITHMS.items()
        },
        **{name: Rival(partial(counted_specks, labeller), weighted_sum) for name, labeller in labellers(4).items()},
        "cc3d dust": Rival(
            lambda case: cc3d.dust(case.image, MIN_AREA, connectivity=4, binary_image=True), weighted_sum
        ),
    },
    "holes": {
        "OpenCV floodFill": Rival(opencv_holes, weighted_sum),
        "fill-voids": Rival(lambda case: fill_voids.fill(case.image), weighted_sum),
        "SciPy": Rival(lambda case: ndimage.binary_fill_holes(case.image), weighted_sum),
    },
    "widest": {"OpenCV bisection": Rival(opencv_widest, int)},
    "chokepoints": {},
}
