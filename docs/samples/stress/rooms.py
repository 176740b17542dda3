"""Counts the rooms of a map: the groups of floor cells that share sides."""

import sys

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
if "--diagonal" in sys.argv:  # A common mistake, for the manual to catch.
    STEPS += [(-1, -1), (-1, 1), (1, -1), (1, 1)]

rows = sys.stdin.read().split()[2:]
floor = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "."}
count = 0
while floor:
    count += 1
    stack = [floor.pop()]
    while stack:
        r, c = stack.pop()
        found = floor & {(r + down, c + right) for down, right in STEPS}
        floor -= found
        stack += found
print(count)
