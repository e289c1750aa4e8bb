"""The same seeded polygons, as a level and as a Tiled map."""

import math
import random
from collections.abc import Iterator
from pathlib import Path

Ring = list[tuple[float, float]]

# Neither program has this colour anywhere in its own window.
COLOR = "#ff00ff"


def side_for(count: int) -> float:
    """The side of the square that so many polygons cover about once."""
    return math.sqrt(6500 * count)


def rings(count: int) -> Iterator[Ring]:
    """Convex, with 3 to 8 vertices and sizes over a 16x range, like the zones of the query benchmark."""
    dice = random.Random(1)
    side = side_for(count)
    for _ in range(count):
        x, y = dice.uniform(0, side), dice.uniform(0, side)
        radius = 8 * 2 ** dice.uniform(0, 4)
        corners = dice.randint(3, 8)
        start = dice.uniform(0, math.tau)
        angles = [start + math.tau * (i + dice.uniform(-0.3, 0.3)) / corners for i in range(corners)]
        yield [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def write_level(file: Path, count: int) -> None:
    with file.open("w") as out:
        out.write('{"format": "zonesmith-level", "version": 1,\n')
        out.write(f'"types": [{{"name": "area", "color": "{COLOR}"}}], "zones": [')
        for number, ring in enumerate(rings(count)):
            points = ", ".join(f"[{x:.3f}, {y:.3f}]" for x, y in ring)
            out.write(",\n" if number else "\n")
            out.write(f'{{"id": "z{number}", "type": "area", "shape": "polygon", "points": [{points}]}}')
        out.write("\n]}\n")


def write_map(file: Path, count: int) -> None:
    # Large tiles, so that Tiled spends nothing on drawing its grid.
    tile = 1024
    tiles = math.ceil(side_for(count) / tile)
    with file.open("w") as out:
        out.write('<?xml version="1.0" encoding="UTF-8"?>\n')
        out.write(f'<map version="1.8" orientation="orthogonal" width="{tiles}" height="{tiles}" ')
        out.write(f'tilewidth="{tile}" tileheight="{tile}" nextlayerid="2" nextobjectid="{count + 1}">\n')
        out.write(f'<objectgroup id="1" name="Zones" color="{COLOR}">\n')
        for number, ring in enumerate(rings(count), 1):
            left, top = round(ring[0][0], 3), round(ring[0][1], 3)
            points = " ".join(f"{x - left:.3f},{y - top:.3f}" for x, y in ring)
            out.write(f'<object id="{number}" type="area" x="{left}" y="{top}"><polygon points="{points}"/></object>\n')
        out.write("</objectgroup>\n</map>\n")
