"""A checker for labyrinth.py. It accepts any route from A to B that is as short as the reference's."""

import sys
from pathlib import Path

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

text, output, answer = (Path(path).read_text().strip() for path in sys.argv[1:])
if "NO" in (output, answer):
    sys.exit(None if output == answer else "it is wrong about whether there is a route")
if len(output) != len(answer):
    sys.exit(f"its route has {len(output)} steps, and the best has {len(answer)}")

cells = {(r, c): cell for r, row in enumerate(text.split()[2:]) for c, cell in enumerate(row)}
r, c = next(place for place, cell in cells.items() if cell == "A")
for letter in output:
    down, right = STEPS[letter]
    r, c = r + down, c + right
    if cells.get((r, c), "#") == "#":
        sys.exit("its route goes into a wall or off the map")
sys.exit(None if cells[r, c] == "B" else "its route does not end at B")
