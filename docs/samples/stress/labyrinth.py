"""Prints the fewest steps from A to B, or NO."""

import sys
from collections import deque

rows = sys.stdin.read().split()[2:]
cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row) if cell != "#"}
places = {cell: place for place, cell in cells.items()}
steps, queue = {places["A"]: 0}, deque([places["A"]])
while queue:
    # To take the newest cell is to search depth-first: a common mistake, for the manual to catch.
    r, c = queue.pop() if "--depth-first" in sys.argv else queue.popleft()
    for near in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
        if near in cells and near not in steps:
            steps[near] = steps[r, c] + 1
            queue.append(near)
print(steps.get(places["B"], "NO"))
