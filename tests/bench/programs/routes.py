"""Measures `check` on routes, beside the command line of 0.1 in the same run."""

import argparse
import json
import subprocess
import tempfile
import time
from pathlib import Path

import route_levels
from measure import Cost
from route_levels import Json

PATIENCE = 20  # Seconds, after which a run is stopped.


def check(program: Path, level: Json, repetitions: int) -> tuple[Cost, list[str] | None]:
    """The run of median length, and the findings about routes unless it was stopped."""
    with tempfile.TemporaryDirectory() as folder:
        file, usage = Path(folder) / "level.zones", Path(folder) / "usage.txt"
        file.write_text(json.dumps(level))
        # GNU time, as the peak memory of a child of this program would count this program's own.
        command = ["time", "-o", str(usage), "-f", "%U %M", "timeout", str(PATIENCE), str(program), "check", str(file)]
        costs = []
        for _ in range(repetitions):
            started = time.monotonic()
            report = subprocess.run(command + ["--json"], stdout=subprocess.PIPE, check=False).stdout
            cpu, kilobytes = usage.read_text().split()[-2:]
            costs.append(Cost(float(cpu), time.monotonic() - started, int(kilobytes) / 1024))
    median = sorted(costs, key=lambda cost: cost.wall)[repetitions // 2]
    if not report:
        return median, None
    routes = {route["id"] for route in level["rules"]["routes"]}
    problems = [one for one in json.loads(report)["problems"] if one.get("subject") in routes]
    return median, sorted(f"{one['code']} {' '.join(one['zones'])}" for one in problems)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("released", type=Path)
    parser.add_argument("--repetitions", type=int, default=3)
    arguments = parser.parse_args()

    def now(level: Json) -> tuple[Cost, list[str] | None]:
        return check(arguments.program, level, arguments.repetitions)

    print("| Level | 0.1 | Now | Times as fast | Share of the memory | Same verdicts |\n|---|---|---|---|---|---|")
    discs = {"10,000 maze walls, radius 6": route_levels.maze(1), "the same, a point": route_levels.maze(1, radius=0),
             "10,000 pillars": route_levels.pillars(), "30 round walls": route_levels.round_walls(1)}
    costs = []
    for name, level in discs.items():
        (before, said), (after, says) = check(arguments.released, level, 1), now(level)
        costs.append((before, after))
        print(f"| {name} | {before.wall:.1f} s, {before.megabytes:.0f} MB | "
              f"{after.wall:.2f} s, {after.megabytes:.0f} MB | {before.wall / after.wall:.0f}x | "
              f"{after.megabytes / before.megabytes:.0%} | "
              f"{'0.1 was stopped' if said is None else said == says} |", flush=True)
    print(f"\n30 routes in the maze take {now(route_levels.maze(30))[0].wall / costs[0][1].wall:.1f}x one.\n")

    print("| The player's route | Time | Over 0.1 in the maze | Memory | Findings |\n|---|---|---|---|---|")
    players = {"200 x 50 tiles, a plain jump": route_levels.platformer(route_levels.PLAIN),
               "with acceleration, a cut jump and an air jump": route_levels.platformer(route_levels.AGILE),
               "with a wall jump too": route_levels.platformer(route_levels.ACROBAT),
               "30 keys, a plain jump": route_levels.keys(30, route_levels.PLAIN),
               "30 keys, top-down": route_levels.keys(30, route_levels.PLAIN | {"movement": "top-down"})}
    for name, level in players.items():
        cost, findings = now(level)
        print(f"| {name} | {cost.wall:.2f} s | {cost.wall / costs[0][0].wall:.2f}x | {cost.megabytes:.0f} MB | "
              f"{'stopped' if findings is None else ', '.join(findings) or 'none'} |", flush=True)


if __name__ == "__main__":
    main()
