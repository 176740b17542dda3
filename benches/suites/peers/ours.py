"""Each job, through gridreach's own Python package."""

from typing import Any

import gridreach
import numpy as np

from rivals import MIN_AREA, Array, Case, Rival, regions_digest, weighted_sum


def cells_digest(result: tuple[Array, int]) -> int:
    cells, cols = result
    return weighted_sum(cells @ [cols, 1])


def widest(case: Case) -> Any:
    return gridreach.widest(case.image, case.start, case.end)


JOINED = Rival(lambda case: gridreach.joined(case.image, case.start, case.end), int)

JOBS = {
    "labels": Rival(lambda case: gridreach.label(case.image)[0], weighted_sum),
    "labels8": Rival(lambda case: gridreach.label(case.image, 8)[0], weighted_sum),
    "stats": Rival(
        lambda case: gridreach.regions(case.image),
        lambda found: regions_digest(found.areas, found.boxes - [0, 0, 1, 1]),
    ),
    "mask": Rival(lambda case: gridreach.flood(case.image, case.start), weighted_sum),
    "joined": JOINED,
    "pocket": JOINED,
    "pieces": JOINED,
    "distances": Rival(
        lambda case: gridreach.distances(case.image, case.start), lambda steps: weighted_sum(steps.view(np.uint32))
    ),
    "costs": Rival(
        lambda case: gridreach.distances(case.image, case.start, cost=case.image),
        lambda totals: weighted_sum(totals.view(np.uint32)),
    ),
    "route": Rival(lambda case: gridreach.route(case.image, case.start, case.end), len),
    "clearance": Rival(lambda case: gridreach.clearance(case.image, 6), weighted_sum),
    "specks": Rival(lambda case: gridreach.remove_small(case.image, MIN_AREA), weighted_sum),
    "holes": Rival(lambda case: gridreach.fill_holes(case.image), weighted_sum),
    "widest": Rival(widest, lambda way: round((way.radius or 0) ** 2)),
    "chokepoints": Rival(lambda case: (gridreach.chokepoints(case.image).cells, case.image.shape[1]), cells_digest),
}
