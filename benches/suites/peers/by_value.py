"""Times labelling by value against cc3d, on one thread. It needs gridreach and requirements.txt installed."""

import timeit
from collections.abc import Callable, Iterator
from functools import partial
from statistics import geometric_mean
from typing import Any

import cc3d
import gridreach
import numpy as np
from scipy import ndimage

from rivals import Array, labels_digest

SIDE, SEEDS, ROUNDS = 1024, 3, 5


def images(rng: np.random.Generator) -> Iterator[tuple[str, Array]]:
    for name, seeds in ("large segments", 200), ("small segments", 20_000):
        sites = np.zeros((SIDE, SIDE), int)
        sites.flat[rng.choice(sites.size, seeds)] = rng.integers(1, 256, seeds)
        yield name, sites[tuple(ndimage.distance_transform_edt(sites == 0, False, False, True))]
    for name, sigma in ("smooth classes", 8), ("rough classes", 1.5):
        field = ndimage.gaussian_filter(rng.random((SIDE, SIDE)), sigma)
        yield name, np.digitize(field, np.quantile(field, [0.25, 0.5, 0.75]))
    for values in 4, 256:
        yield f"noise of {values} values", rng.integers(0, values, (SIDE, SIDE))


def seconds(label: Callable[[Array], Any], series: list[Array]) -> float:
    return timeit.timeit(lambda: [label(image) for image in series], number=1)


def speed_up(series: list[Array], moves: Any) -> float:
    ours = partial(gridreach.label, moves=moves, by_value=True)
    theirs = partial(cc3d.connected_components, connectivity=moves)
    assert all(labels_digest(ours(image)[0]) == labels_digest(theirs(image)) for image in series)
    rounds = [(seconds(theirs, series), seconds(ours, series)) for _ in range(ROUNDS)]
    return min(time for time, _ in rounds) / min(time for _, time in rounds)


def main() -> None:
    print("| Image | Four moves: 8, 16, 32 bits | Eight moves |\n|---|--:|--:|")
    figures = []
    for named in zip(*(images(np.random.default_rng(seed)) for seed in range(SEEDS)), strict=True):
        row = [
            [speed_up([image.astype(kind) for _, image in named], moves) for kind in ("u1", "u2", "u4")]
            for moves in (4, 8)
        ]
        print(f"| {named[0][0]} |", " | ".join(", ".join(f"{figure:.1f}" for figure in part) for part in row), "|")
        figures += row[0] + row[1]
    print(f"\nThe geometric mean is {geometric_mean(figures):.2f}, and the worst {min(figures):.2f}.")


if __name__ == "__main__":
    main()
