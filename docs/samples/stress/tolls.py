"""Prints the least sum of digits on a walk from the top left cell to the bottom right one."""

import heapq
import sys

STEPS = [(1, 0), (0, 1)]
if "--only-forwards" not in sys.argv:  # That is a common mistake, for the manual to catch.
    STEPS += [(-1, 0), (0, -1)]

rows, cols, *digits = map(int, sys.stdin.read().split())
unvisited = {divmod(index, cols): digit for index, digit in enumerate(digits)}
queue = [(unvisited.pop((0, 0)), 0, 0)]
while queue[0][1:] != (rows - 1, cols - 1):
    total, r, c = heapq.heappop(queue)
    for down, right in STEPS:
        if (r + down, c + right) in unvisited:
            heapq.heappush(queue, (total + unvisited.pop((r + down, c + right)), r + down, c + right))
print(queue[0][0])
