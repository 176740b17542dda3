"""Times the Python peers on the maps that main.rs wrote, and prints a line for each peer.

Usage: peers.py SIDE MAPS QUERIES. MAPS holds one byte a cell, map after map. Each line of QUERIES is a map's
index, the row and column of two cells, and 1 if they are joined. A map's first query is the one that is timed.
"""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path

import cc3d
import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

MIN_ROUNDS = 5
SECONDS_PER_FIGURE = 0.3

Image = NDArray[np.uint8]


@dataclass(frozen=True)
class Cell:
    row: int
    col: int


@dataclass(frozen=True)
class Query:
    map_index: int
    start: Cell
    end: Cell
    joined: bool


Solver = Callable[[Image, Query], bool]


def same_label(labels: NDArray[np.generic], query: Query) -> bool:
    return bool(labels[query.start.row, query.start.col] == labels[query.end.row, query.end.col])


def flood_fill(image: Image, query: Query) -> bool:
    cv2.floodFill(image, None, (query.start.col, query.start.row), (2,), flags=4)
    return bool(image[query.end.row, query.end.col] == 2)


def opencv_labels(label_type: int, algorithm: int, image: Image, query: Query) -> bool:
    return same_label(cv2.connectedComponentsWithAlgorithm(image, 4, label_type, algorithm)[1], query)


def cc3d_binary(image: Image, query: Query) -> bool:
    return same_label(cc3d.connected_components(image, connectivity=4, binary_image=True), query)


def cc3d_multilabel(image: Image, query: Query) -> bool:
    return same_label(cc3d.connected_components(image, connectivity=4), query)


def scipy_label(image: Image, query: Query) -> bool:
    return same_label(ndimage.label(image)[0], query)


def peers(side: int) -> dict[str, list[Solver]]:
    """Each peer with the settings to try. The best setting counts."""
    label_types = [cv2.CV_32S, cv2.CV_16U] if side * side // 2 < 65535 else [cv2.CV_32S]
    algorithms = [cv2.CCL_SAUF, cv2.CCL_BBDT, cv2.CCL_SPAGHETTI]
    return {
        "OpenCV floodFill": [flood_fill],
        "OpenCV labels": [partial(opencv_labels, kind, algorithm) for kind in label_types for algorithm in algorithms],
        "cc3d": [cc3d_binary, cc3d_multilabel],
        "SciPy": [scipy_label],
    }


def best_microseconds(solver: Solver, maps: Image, queries: list[Query]) -> float:
    for query in queries:
        if solver(maps[query.map_index].copy(), query) != query.joined:
            sys.exit(f"{solver} disagrees with gridreach on {query}")
    timed = list({query.map_index: query for query in reversed(queries)}.values())
    best, rounds, began = float("inf"), 0, time.perf_counter()
    while rounds < MIN_ROUNDS or time.perf_counter() - began < SECONDS_PER_FIGURE:
        # floodFill paints its input. The copy that it needs is not counted.
        images = maps.copy() if solver is flood_fill else maps
        start = time.perf_counter()
        for query in timed:
            solver(images[query.map_index], query)
        best = min(best, (time.perf_counter() - start) / len(timed))
        rounds += 1
    return best * 1e6


def read_query(line: str) -> Query:
    index, start_row, start_col, end_row, end_col, joined = map(int, line.split())
    return Query(index, Cell(start_row, start_col), Cell(end_row, end_col), bool(joined))


def main() -> None:
    if sys.argv[1:] == ["--versions"]:
        names = Path(__file__).with_name("requirements.txt").read_text().split()
        print(", ".join(f"{name} {version(name)}" for name in names))
        return
    cv2.setNumThreads(1)
    side = int(sys.argv[1])
    maps = np.fromfile(sys.argv[2], dtype=np.uint8).reshape(-1, side, side)
    queries = [read_query(line) for line in Path(sys.argv[3]).read_text().splitlines()]
    for name, solvers in peers(side).items():
        print(f"{name}\t{min(best_microseconds(solver, maps, queries) for solver in solvers)}")


if __name__ == "__main__":
    main()
