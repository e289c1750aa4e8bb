"""Writes runtime.json, the cases that every run-time is held to. Run it in this folder.

Events of boxes come from exact rationals, by the convex parts. Those of round bodies come from bisecting distances. The
rest are worked out by hand. A scenario loads its "file" and then does its "steps", each checking the keys that it has.
Numbers may differ by 1e-7, but not at all where a scenario is "exact".
"""
import json
import math
import random
from fractions import Fraction


def points(ring):
    return [{"x": x, "y": y} for x, y in ring]


def corners(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def zone(name, shape, bounds, **keys):
    box = dict(zip(("minX", "minY", "maxX", "maxY"), bounds))
    return {"id": name, "name": "", "type": "", "layer": "", "priority": 0, "tags": [], "properties": {},
            "shape": shape, "bounds": box, "parts": [], **keys}


def polygon(name, ring, parts=None, holes=(), **keys):
    xs, ys = zip(*ring)
    if parts:
        keys.update(outline=points(ring), holes=[{"points": points(hole)} for hole in holes])
    return zone(name, "polygon", (min(xs), min(ys), max(xs), max(ys)),
                parts=[{"points": points(part)} for part in parts or [ring]], **keys)


def rect(name, left, top, right, bottom, **keys):
    return {**polygon(name, corners(left, top, right, bottom), **keys), "shape": "rect"}


def circle(name, x, y, radius, **keys):
    return zone(name, "circle", (x - radius, y - radius, x + radius, y + radius), center={"x": x, "y": y},
                radius=radius, **keys)


def strip(name, left, right, **keys):
    return rect(name, left, -10, right, 10, **keys)


def game(*zones, **keys):
    return {"format": "zonesmith-zones", "version": 1, "yAxis": "down", "pixelsPerUnit": 1, "zones": zones, **keys}


def body(name="p", **options):
    return {"do": "body", "body": name, "options": options}


def listed(events):
    """From "enter a 0.5, fire a 0.5"."""
    return [[kind, name, float(Fraction(t))] for kind, name, t in map(str.split, filter(None, events.split(",")))]


def move(x, events="", y=0, do="move", who="p", **keys):
    return {"do": do, "body": who, "to": [x, y], "events": listed(events), **keys}


def jump(x, events="", **keys):
    return move(x, events, do="teleport", **keys)


def update(seconds, events="", **keys):
    return {"do": "update", "seconds": seconds, "events": listed(events), **keys}


def flag(name, on=True):
    return {"do": "flag", "name": name, "on": on}


def rings_of(one):
    return [[(p["x"], p["y"]) for p in part["points"]] for part in one["parts"]]


def edges_of(ring):
    return zip(ring, ring[1:] + ring[:1])


def box_stretch(part, half, start, end):
    """Where the box and a convex part overlap on every separating axis."""
    part = [(Fraction(x), Fraction(y)) for x, y in part]
    low, high = Fraction(0), Fraction(1)
    for nx, ny in [(1, 0), (0, 1)] + [(b[1] - a[1], a[0] - b[0]) for a, b in edges_of(part)]:
        reach = abs(nx) * Fraction(half[0]) + abs(ny) * Fraction(half[1])
        shadow = [nx * x + ny * y for x, y in part]
        first, last = (nx * Fraction(x) + ny * Fraction(y) for x, y in (start, end))
        if first == last and not min(shadow) - reach <= first <= max(shadow) + reach:
            return None
        if first != last:
            ends = sorted((limit - first) / (last - first) for limit in (min(shadow) - reach, max(shadow) + reach))
            low, high = max(low, ends[0]), min(high, ends[1])
    return (low, high) if low <= high else None


def to_edge(point, a, b):
    along = (b[0] - a[0], b[1] - a[1])
    share = ((point[0] - a[0]) * along[0] + (point[1] - a[1]) * along[1]) / (along[0] ** 2 + along[1] ** 2 or 1)
    share = min(max(share, 0), 1)
    return math.dist(point, (a[0] + share * along[0], a[1] + share * along[1]))


def gap_to(one, part, half, at):
    if part is None:
        apart = (max(abs(at[0] - one["center"]["x"]) - half[0], 0), max(abs(at[1] - one["center"]["y"]) - half[1], 0))
        return max(math.hypot(*apart) - one["radius"], 0)
    if box_stretch(part, half, at, at):
        return 0
    own = corners(at[0] - half[0], at[1] - half[1], at[0] + half[0], at[1] + half[1])
    return min(to_edge(p, a, b) for ring, other in ((own, part), (part, own)) for p in ring for a, b in edges_of(other))


def round_stretch(one, part, half, radius, start, end):
    def gap(t):
        return gap_to(one, part, half, (start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t))

    low, high = 0.0, 1.0
    while high - low > 1e-9 and gap((low + high) / 2) > radius:
        left, right = low + (high - low) / 3, high - (high - low) / 3
        low, high = (low, right) if gap(left) < gap(right) else (left, high)
    within = (low + high) / 2
    if gap(within) > radius:
        return None

    def border(outside):
        inside = within
        for _ in range(0 if gap(outside) <= radius else 45):
            middle = (inside + outside) / 2
            inside, outside = (middle, outside) if gap(middle) <= radius else (inside, middle)
        return outside

    return border(0.0), border(1.0)


def stretches(one, half, radius, start, end):
    found = [box_stretch(part, half, start, end) if part and radius == 0
             else round_stretch(one, part, half, radius, start, end) for part in rings_of(one) or [None]]
    joined = []
    for low, high in sorted(filter(None, found)):
        if joined and low <= joined[-1][1]:
            joined[-1][1] = max(joined[-1][1], high)
        else:
            joined.append([low, high])
    return joined


def walk(name, one, options, path, exact):
    """One zone at a time, so that rounding can't reorder two zones' events."""
    radius, margin = options.get("radius", 0), options.get("exitMargin", 0)
    half = (options.get("width", 0) / 2, options["height"] / 2 - radius if "height" in options else 0)
    steps, inside = [body(**options)], False
    for start, end in zip(path[:1] + path, path):
        events = []
        touches = stretches(one, half, radius, start, end)
        for low, high in stretches(one, half, radius + margin, start, end):
            first = next((t for t, _ in touches if low <= t <= high), None)
            if not inside and first is not None:
                events.append(["enter", "z", float(first)])
                inside = True
            # An exact stretch that ends at 1 holds the end, as it is closed.
            if inside and high < 1:
                events.append(["exit", "z", float(high)])
                inside = False
        steps.append({"do": "move", "body": "p", "to": end, "events": events, "in": ["z"] * inside})
    return {"name": name, "exact": exact, "file": game(one), "steps": steps}


def walks():
    rng = random.Random(15)
    bay = polygon("z", [(2, 2), (6, 2), (6, 14), (14, 14), (14, 2), (18, 2), (18, 18), (2, 18)],
                  [corners(2, 2, 6, 18), corners(6, 14, 14, 18), corners(14, 2, 18, 18)])
    moat = polygon("z", corners(0, 0, 20, 20),
                   [corners(0, 0, 20, 4), corners(0, 16, 20, 20), corners(0, 4, 4, 16), corners(16, 4, 20, 16)],
                   [corners(4, 4, 16, 16)[::-1]])
    dart = polygon("z", [(1, 1), (10, 7), (19, 1), (10, 19)],
                   [[(1, 1), (10, 7), (10, 19)], [(10, 7), (19, 1), (10, 19)]])
    shapes = [bay, moat, dart, rect("z", 9, 0, 10, 20), polygon("z", [(4, 4), (16, 8), (8, 16)]),
              polygon("z", [(0.3, 0.1), (19.7, 12.9), (18.1, 14.3)]), rect("z", 7.1, 8.3, 9.7, 10.9)]
    for number, one in enumerate(shapes * 2):
        # Whole numbers touch exactly, and tenths just fail to.
        scale = 1 if number < len(shapes) else 10
        path = [(rng.randint(-6 * scale, 26 * scale) / scale, rng.randint(-6 * scale, 26 * scale) / scale)]
        for _ in range(24):
            x, y = (rng.randint(-6 * scale, 26 * scale) / scale for _ in range(2))
            path.append(rng.choice([(x, y), (x, y), (x, path[-1][1]), (path[-1][0], y)]))
        size = {"width": rng.choice([2, 4, 8, 1.2]), "height": rng.choice([2, 4, 12, 3.4])}
        yield walk(f"box {number}", one, size, path, True)
    kinds = [{"radius": 1.5}, {"radius": 1.5, "height": 8}, {"width": 3, "height": 5, "exitMargin": 1.25},
             {"radius": 1, "height": 5, "exitMargin": 0.75}, {"exitMargin": 2}]
    pairs = [(one, kind) for one in (bay, dart, shapes[5], circle("z", 10, 10, 5)) for kind in kinds]
    for number, (one, kind) in enumerate(pairs + [(circle("z", 10, 10, 5), {"width": 3, "height": 7})]):
        path = [(round(rng.uniform(-5, 25), 3), round(rng.uniform(-5, 25), 3)) for _ in range(12)]
        yield walk(f"round {number}", one, kind, path, False)


def scenario(name, file, *steps):
    return {"name": name, "exact": False, "file": file, "steps": steps}


def bodies():
    yield scenario("a box meets floor spikes that a point misses", game(rect("spikes", 40, 14, 60, 20)),
                   body(width=12, height=32), body("dot"), move(0), move(100, "enter spikes 0.34, exit spikes 0.66"),
                   move(0, who="dot"), move(100, who="dot"))
    yield scenario("a box's corner grazes a circle", game(circle("c", 0, 0, 5)), body(width=2, height=2),
                   move(8, y=2), move(0, "enter c 0.5, exit c 0.5", y=8), move(4, "enter c 1", y=5),
                   move(4, "exit c 0", y=6), move(-10, "enter c 3/14, exit c 5/14", y=6))
    yield scenario("filters and overlaps",
                   game(strip("a", 0, 10, layer="A", tags=["wet"], type="lava"),
                        strip("b", 0, 20, layer="B", type="lava"),
                        strip("c", 0, 30, layer="A", tags=["dark", "wet"])),
                   body(layers=["A", "C"], types=["lava"]), move(5, "enter a 0"),
                   body("q", tags=["dark", "dry"]), move(5, "enter c 0", who="q"),
                   {"do": "overlap", "at": [25, 0], "options": {"width": 10, "height": 2}, "in": ["b", "c"]},
                   {"do": "overlap", "at": [23, 14], "options": {"radius": 5, "types": ["lava"]}, "in": ["b"]},
                   {"do": "overlap", "at": [5, 16], "options": {"radius": 1, "height": 12}, "in": ["a", "b", "c"]},
                   {"do": "overlap", "at": [5, 17], "options": {"radius": 1, "height": 12}, "in": []})
    yield scenario("switches and stays", game(strip("a", 0, 10), strip("b", 5, 20)), body(),
                   move(1, "enter a 0", stays=[]), move(9, "enter b 0.5", stays=["a"]), move(9, stays=["a", "b"]),
                   {"do": "enable", "zone": "a", "on": False}, move(9, "exit a 0", stays=["b"]),
                   {"do": "overlap", "at": [9, 0], "options": {}, "in": ["b"]},
                   {"do": "enable", "zone": "a", "on": True}, move(11, "enter a 0, exit a 0.5"))
    yield scenario("one change of music at a shared edge",
                   game(strip("boss", 30, 40, type="music", logic={"requires": ["angry"]}),
                        strip("wood", 0, 10, type="music"),
                        strip("town", 10, 50, type="music"), strip("other", 0, 50)),
                   body(), {"do": "watch", "body": "p", "type": "music"}, move(-5, winners=[]),
                   move(5, "enter wood 0.5, enter other 0.5", winners=["wood"]), move(10, "enter town 1", winners=[]),
                   move(35, "exit wood 0, enter boss 0.8", winners=["town"]), flag("angry"), move(35, winners=["boss"]),
                   jump(99, "exit boss 0, exit town 0, exit other 0", winners=[None]))


def logic():
    player = body(logic=True)
    key = strip("key", 10, 20, logic={"sets": ["red"], "once": True})
    yield scenario("a key opens a gate", game(key, strip("gate", 40, 50, logic={"unless": ["red"]}),
                                              strip("prize", 60, 70, logic={"requires": ["red"]})),
                   player, body("enemy"), move(0, who="enemy"), move(15, "enter key 2/3", who="enemy", flags=[]),
                   move(100), move(30, "enter prize 3/7, exit prize 4/7, enter gate 5/7, fire gate 5/7, exit gate 6/7"),
                   move(0, "enter key 1/3, fire key 1/3, exit key 2/3", flags=["red"]),
                   move(100, "enter key 0.1, exit key 0.2, enter gate 0.4, exit gate 0.5, enter prize 0.6, "
                             "fire prize 0.6, exit prize 0.7"))
    yield scenario("a zone becomes active around the body",
                   game(strip("room", 0, 100, logic={"requires": ["red"], "clears": ["x", "y"], "sets": ["y"]}), key),
                   player, flag("x"), move(5, "enter room 0"),
                   move(15, "enter key 0.5, fire key 0.5, fire room 0.5", flags=["red", "y"]), move(16),
                   flag("red", False), move(17), flag("red"), move(17, "fire room 0"),
                   flag("red", False), move(17), flag("red"), jump(200, "exit room 0, exit key 0"))
    yield scenario("two zones that flip a flag stop",
                   game(strip("on", 0, 10, logic={"unless": ["f"], "sets": ["f"]}),
                        strip("off", 5, 10, logic={"requires": ["f"], "clears": ["f"]})),
                   player, move(1, "enter on 0, fire on 0"),
                   move(9, "enter off 0.5, fire off 0.5, fire on 0.5", flags=["f"]), move(9))
    yield scenario("delay and cooldown",
                   game(strip("bomb", 0, 10, logic={"delay": 0.3, "cooldown": 1, "unless": ["safe"], "sets": ["bang"]}),
                        strip("fuse", 20, 30, logic={"delay": 0.1})),
                   player, move(5, "enter bomb 0"), update(0.1), jump(-5, "exit bomb 0"), jump(5, "enter bomb 0"),
                   update(0.1, flags=[]), update(0.1, "fire bomb 0", flags=["bang"]),
                   jump(-5, "exit bomb 0"), jump(5, "enter bomb 0"), update(1), move(5),
                   jump(-5, "exit bomb 0"), jump(5, "enter bomb 0"), jump(25, "enter fuse 0, exit bomb 0"),
                   update(5, "fire fuse 0, fire bomb 0"), update(1), jump(5, "enter bomb 0, exit fuse 0"), flag("safe"),
                   update(1))
    yield scenario("an arrival does not fire its door",
                   game(strip("door", 0, 10, door={"level": "cave"}, logic={"unless": ["shut"]}), strip("mat", 0, 10)),
                   player, move(5, "enter door 0, enter mat 0, fire mat 0"), flag("shut"), move(6), flag("shut", False),
                   move(7), move(13, "exit door 0.5, exit mat 0.5"),
                   move(7, "enter door 0.5, fire door 0.5, enter mat 0.5, fire mat 0.5"),
                   jump(50, "exit door 0, exit mat 0"), jump(5, "enter door 0, enter mat 0, fire mat 0"))
    cave = game(key, strip("trap", 30, 40, logic={"cooldown": 2}), strip("bomb", 50, 60, logic={"delay": 1}),
                level="cave")
    yield scenario("state outlasts levels and is saved", cave, player, move(0),
                   move(100, "enter key 0.1, fire key 0.1, exit key 0.2, enter trap 0.3, fire trap 0.3, exit trap 0.4, "
                             "enter bomb 0.5, exit bomb 0.6"),
                   {"do": "load", "file": {**cave, "level": "town"}, "state": "shared"}, player,
                   move(15, "enter key 0, fire key 0", flags=["red"]), update(1.5),
                   {"do": "load", "file": cave, "state": "saved"}, player, move(15, "enter key 0", flags=["red"]),
                   jump(35, "enter trap 0, exit key 0"), update(0.5, "fire bomb 0"), jump(45, "exit trap 0"),
                   jump(35, "enter trap 0, fire trap 0"),
                   {"do": "load", "file": cave, "state": {"format": "zonesmith-state", "version": 1, "flags": ["blue"],
                                                          "spent": [{"level": "cave", "zone": "key"}]}},
                   player, move(15, "enter key 0", flags=["blue"]))
    yield scenario("a reload keeps bodies",
                   game(strip("kept", 0, 10), strip("gone", 0, 20), strip("moved", 0, 20), strip("off", 0, 20)),
                   {"do": "enable", "zone": "off", "on": False}, body(logic=True, exitMargin=2),
                   move(5, "enter kept 0, fire kept 0, enter gone 0, fire gone 0, enter moved 0, fire moved 0"),
                   move(11),
                   {"do": "reload", "file": game(strip("new", 0, 20), strip("off", 0, 20), strip("moved", 50, 60),
                                                 strip("kept", 0, 10))},
                   move(11, "exit gone 0, enter new 0, fire new 0, exit moved 0", **{"in": ["new", "kept"]}), move(11))


def random_points(one, seed, count):
    state = seed % 2147483646 + 1

    def step():
        nonlocal state
        state = state * 48271 % 2147483647
        return state / 2147483647

    for _ in range(3):
        step()
    box, found = one["bounds"], []
    while len(found) < count:
        at = [box["min" + axis] + step() * (box["max" + axis] - box["min" + axis]) for axis in "XY"]
        if gap_to(one, (rings_of(one) or [None])[0], (0, 0), at) == 0:
            found.append(at)
    return {"do": "random", "zone": one["id"], "seed": seed, "points": found}


def questions():
    def measure(name, at, distance, nearest, weight):
        return {"do": "measure", "zone": name, "at": at, "distance": distance, "nearest": nearest, "weight": weight}

    def ask(do, **keys):
        return {"do": do, **keys}

    values = {"damage": 3, "speed": 1.5, "loud": True, "tint": "#80ff0000", "plain": "#00ff80", "to": "chest",
              "back": "well", "lost": "nothing", "blendDistance": 16}
    hall = rect("hall", 0, 0, 20, 10, type="room", properties=values, sourceId="7")
    well, wedge = circle("well", 50, 0, 5, type="room"), polygon("wedge", [(0, 20), (30, 20), (0, 29)])
    hall["name"] = well["name"] = "Twin"
    chest = {"id": "chest", "name": "Twin", "type": "loot", "layer": "", "tags": [], "properties": {"to": "hall"},
             "sourceId": "9", "x": 3, "y": 4}
    yield scenario(
        "questions about a level", game(hall, well, wedge, markers=[chest], pixelsPerUnit=2),
        measure("hall", [5, 2], -2, [5, 0], 1), measure("hall", [23, 14], 5, [20, 10], 0.375),
        measure("hall", [40, 5], 20, [20, 5], 0), measure("well", [56, 8], 5, [53, 4], 0),
        measure("well", [50, 1], -4, [50, 5], 1), measure("well", [55, 0], 0, [55, 0], 1),
        random_points(wedge, 1, 4), random_points(well, 4000000000, 3),
        ask("find", by="name", value="Twin", found=["hall", "well", "chest"]),
        ask("find", by="type", value="room", found=["hall", "well"]),
        ask("find", by="sourceId", value="9", found=["chest"]),
        ask("find", by="name", value="Nobody", found=[]),
        ask("reference", of="hall", property="to", found="chest"),
        ask("reference", of="chest", property="to", found="hall"),
        ask("reference", of="hall", property="lost", found=None),
        ask("reference", of="hall", property="damage", found=None),
        ask("place", name="chest", at=[3, 4]), ask("place", name="Twin", at=[10, 5]), ask("place", name="x", at=None),
        *(ask("get", of="hall", property=name, kind=kind, value=value) for name, kind, value in [
            ("damage", "int", 3), ("speed", "int", None), ("damage", "number", 3), ("speed", "number", 1.5),
            ("loud", "bool", True), ("damage", "bool", None), ("to", "text", "chest"), ("damage", "text", None),
            ("absent", "number", None), ("tint", "color", [255, 0, 0, 128]), ("plain", "color", [0, 255, 128, 255]),
            ("to", "color", None)]))


if __name__ == "__main__":
    with open("runtime.json", "w", encoding="utf-8", newline="\n") as out:
        lines = (json.dumps(one, separators=(",", ":")) for one in [*bodies(), *logic(), *questions(), *walks()])
        out.write("[\n" + ",\n".join(lines) + "\n]\n")
