"""Seeded levels for the benchmark of routes, as the JSON of level files."""

import random
from typing import Any

Json = dict[str, Any]

PLAIN = {"movement": "platformer", "width": 12, "height": 24, "runSpeed": 150, "gravity": 1000, "jumpSpeed": 400,
         "fallSpeed": 600}
AGILE = PLAIN | {"acceleration": 1500, "airAcceleration": 900, "jumpSpeed": 330, "jumpRelease": "cut",
                 "coyoteTime": 0.08, "airJumps": 1}
ACROBAT = AGILE | {"wallJumpSpeed": 180}


def rect(name: str, left: float, top: float, right: float, bottom: float, **more: Any) -> Json:
    return {"id": name, "shape": "rect", "min": [left, top], "max": [right, bottom]} | more


def level(zones: list[Json], routes: list[Json], **rules: Any) -> Json:
    return {"format": "zonesmith-level", "version": 1, "zones": zones, "rules": {"routes": routes} | rules}


def maze(route_count: int, side: int = 100, radius: float = 6) -> Json:
    """About side x side walls, with one way between any two cells. Every other route can bypass its trigger."""
    dice = random.Random(1)
    closed = {(x, y, down) for x in range(-1, side) for y in range(-1, side) for down in (False, True)
              if (x if down else y) >= 0}
    seen, trail = {(0, 0)}, [(0, 0)]
    while trail:
        x, y = trail[-1]
        steps = [cell for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
                 if cell not in seen and 0 <= min(cell) and max(cell) < side]
        if not steps:
            trail.pop()
            continue
        step = dice.choice(steps)
        closed.remove((min(x, step[0]), min(y, step[1]), step[0] == x))
        seen.add(step)
        trail.append(step)
    zones = [rect(f"w{number}", 32 * (x + (not down)) - 2, 32 * (y + down) - 2, 32 * x + 34, 32 * y + 34, layer="Walls")
             for number, (x, y, down) in enumerate(sorted(closed))]
    routes = []
    for number in range(route_count):
        x, y = (side // 2 + number, side // 2) if number % 2 == 0 else (side - 1 - number, side - 1)
        reach = 2 if number % 2 == 0 else 14
        zones.append(rect(f"t{number}", 32 * x + 2, 32 * y + 2, 32 * x + 2 + 2 * reach, 32 * y + 2 + 2 * reach))
        routes.append({"id": f"r{number}", "start": [16, 16 + 32 * number], "radius": radius, "blockedBy": ["Walls"],
                       "goal": [32 * (side - number) - 16, 32 * side - 16], "mustCross": [f"t{number}"]})
    return level(zones, routes)


def pillars(side: int = 100) -> Json:
    """side x side round walls in one open space, each a little out of line."""
    dice = random.Random(1)
    zones: list[Json] = [{"id": f"w{x}-{y}", "layer": "Walls", "shape": "circle", "radius": dice.randint(4, 9),
                          "center": [40 * x + dice.randint(-4, 4), 40 * y + dice.randint(-4, 4)]}
                         for x in range(side) for y in range(side)]
    zones.append(rect("trigger", 1000, 1000, 1100, 1100))
    return level(zones, [{"id": "main", "start": [20, 20], "goal": [40 * side - 60, 40 * side - 60], "radius": 6,
                          "blockedBy": ["Walls"], "mustCross": ["trigger"]}])


def round_walls(route_count: int) -> Json:
    zones = [{"id": f"w{number}", "layer": "Walls", "shape": "circle", "radius": 1e6,
              "center": [1.9e6 * (number % 6), 2.2e6 * (number // 6)]} for number in range(30)]
    zones.append(rect("trigger", -1.5e6, 1e6, -1.2e6, 1.1e6))
    route = {"id": "main", "start": [-2e6, 0], "goal": [5e6, 3.3e6], "radius": 8, "blockedBy": ["Walls"],
             "mustCross": ["trigger"]}
    return level(zones, [route] * route_count)


def platformer(player: Json, seed: int = 1) -> Json:
    """200 x 50 tiles: hills, 400 platforms and pillars, two keys with their gates, and two triggers."""
    dice = random.Random(seed)
    zones: list[Json] = []

    def block(x: int, y: int, width: int, height: int, **more: Any) -> None:
        keys = {"terrain": "solid"} | more
        zones.append(rect(f"z{len(zones)}", 16 * x, 16 * y, 16 * (x + width), 16 * (y + height), **keys))

    for edge in ((-1, -1, 202, 1), (-1, 0, 1, 51), (200, 0, 1, 51)):
        block(*edge)
    ground = [46]
    for x in range(0, 200, 5):
        block(x, ground[-1], 5, 51 - ground[-1])
        ground.append(min(48, max(42, ground[-1] + dice.randint(-2, 2))))
    for _ in range(400):
        x, y, size = dice.randrange(2, 194), dice.randrange(2, 41), dice.randint(2, 5)
        kind = dice.choice(["solid"] * 6 + ["one-way"] * 3 + ["deadly"])
        block(x, y, *((1, size) if kind == "solid" and y < 34 and dice.random() < 0.3 else (size, 1)), terrain=kind)
    for flag, x in (("red", 70), ("blue", 140)):
        floor = 16 * ground[(x - 28) // 5]
        zones.append(rect(f"{flag} key", 16 * (x - 28), floor - 40, 16 * (x - 27), floor - 24, logic={"sets": [flag]}))
        block(x, 0, 1, 50, logic={"unless": [flag]})
    zones += [rect("tall", 1640, 0, 1648, 800), rect("low", 440, 16 * ground[5] - 32, 448, 16 * ground[5])]
    route = {"id": "main", "player": True, "start": [24, 16 * ground[0] - 12], "goal": [3170, 16 * ground[39] - 12],
             "mustCross": ["tall", "low"], "mustFinish": True}
    return level(zones, [route], player=player)


def keys(count: int, player: Json) -> Json:
    """A hall with all the keys, which can be had in any order, and then a gate for each."""
    end = 96 * count + 64
    zones = [rect("floor", -16, 200, end + 16, 216, terrain="solid"),
             rect("roof", -16, -16, end + 16, 0, terrain="solid"),
             rect("west", -16, 0, 0, 200, terrain="solid"), rect("east", end, 0, end + 16, 200, terrain="solid")]
    for number in range(count):
        x = 48 * (count + number) + 32
        zones += [rect(f"key{number}", 48 * number + 32, 130, 48 * number + 40, 138, logic={"sets": [f"f{number}"]}),
                  rect(f"gate{number}", x, 0, x + 8, 200, terrain="solid", logic={"unless": [f"f{number}"]})]
    route = {"id": "main", "player": True, "start": [16, 188], "goal": [end - 16, 188], "mustCross": ["key0"],
             "mustFinish": True}
    return level(zones, [route], player=player)
