"""Prints the fewest steps from the top left cell to the bottom right one, or -1. Both are promised to be floor."""

import sys

rows = sys.stdin.read().split()[2:]
if "--reference" in sys.argv and "#" in (rows[0][0], rows[-1][-1]):
    sys.exit(43)

floor = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "."}
end, frontier, steps = (len(rows) - 1, len(rows[0]) - 1), {(0, 0)}, 0
while frontier and end not in frontier:
    floor -= frontier
    frontier = floor & {near for r, c in frontier for near in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]}
    steps += 1
print(steps if frontier else -1)
