"""Prints how many floor cells each of several maps has. With --counted, the first line says how many maps there are."""

import sys

words = iter(sys.stdin.read().split()[1 if "--counted" in sys.argv else 0 :])
floor = set()
while rows := int(next(words, "0")):
    next(words)
    if "--stale" not in sys.argv:  # Not to clear the table is a common mistake, for the manual to catch.
        floor.clear()
    floor |= {(r, c) for r in range(rows) for c, cell in enumerate(next(words)) if cell == "."}
    print(len(floor))
