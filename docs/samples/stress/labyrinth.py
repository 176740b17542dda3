"""Prints a shortest route from A to B, as in RRDL, or NO."""

import sys
from collections import deque

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

rows = sys.stdin.read().split()[2:]
cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row) if cell != "#"}
places = {cell: place for place, cell in cells.items()}
routes, queue = {places["A"]: ""}, deque([places["A"]])
while queue:
    # To take the newest cell is to search depth-first: a common mistake, for the manual to catch.
    r, c = queue.pop() if "--depth-first" in sys.argv else queue.popleft()
    for letter, (down, right) in STEPS.items():
        near = (r + down, c + right)
        if near in cells and near not in routes:
            routes[near] = routes[r, c] + letter
            queue.append(near)
print(routes.get(places["B"], "NO"))
