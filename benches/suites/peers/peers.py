"""Runs the Python rivals for python.rs. Usage: peers.py MAPS THREADS [--ours]

Each line of input gets one line of output:

    load JOB COLS ROW COL ROW COL ...    NAME=DIGEST DIGEST ...;NAME=...
    time SECONDS NAME                    microseconds for a case

MAPS holds one byte a cell, map after map, and each map has a start and an end.
"""

import sys
import time

import cv2
import numpy as np

from rivals import JOBS, Case, Cell, Rival


def load(path: str, cols: int, ends: list[int]) -> list[Case]:
    cells = [Cell(row, col) for row, col in zip(ends[::2], ends[1::2], strict=True)]
    images = np.fromfile(path, dtype=np.uint8).reshape(len(cells) // 2, -1, cols)
    return [Case(image, start, end) for image, start, end in zip(images, cells[::2], cells[1::2], strict=True)]


def best_pass(rival: Rival, cases: list[Case], seconds: float) -> float:
    best, end = float("inf"), time.perf_counter() + seconds
    while (start := time.perf_counter()) < end:
        for case in cases:
            rival.run(case)
        best = min(best, time.perf_counter() - start)
    return best


def main() -> None:
    maps, threads, *with_ours = sys.argv[1:]
    if with_ours:
        import ours

        for name, rival in ours.JOBS.items():
            JOBS[name] = {**JOBS[name], "gridreach": rival}
    cv2.setNumThreads(int(threads))
    for line in sys.stdin:
        request, argument = line.strip().split(" ", 1)
        if request == "load":
            job, cols, *ends = argument.split()
            rivals, cases = JOBS[job], load(maps, int(cols), list(map(int, ends)))
            digests = {name: [str(rival.digest(rival.run(case))) for case in cases] for name, rival in rivals.items()}
            print(";".join(f"{name}={' '.join(each)}" for name, each in digests.items()), flush=True)
        else:
            seconds, name = argument.split(" ", 1)
            print(best_pass(rivals[name], cases, float(seconds)) / len(cases) * 1e6, flush=True)


if __name__ == "__main__":
    main()
