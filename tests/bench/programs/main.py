"""Prints the tables of "Whole programs" in docs/reference/performance.md."""

import argparse
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from measure import Cost, cost_to_end, cost_to_first_paint, virtual_screen
from polygons import write_level, write_map


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_head(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")


def saved_level(programs: Path, folder: Path, count: int) -> Path:
    """As the editor saves it, which is longer than the generator's text."""
    level = folder / f"{count}.zones"
    if not level.exists():
        write_level(level, count)
        subprocess.run([programs / "zonesmith-bench-files", level, level], check=True, stdout=subprocess.DEVNULL)
    return level


def compare(job: str, turns: int, ours: Callable[[], Cost], tiled: Callable[[], Cost]) -> None:
    runs = [(ours(), tiled()) for _ in range(turns)]
    own, peer = (Cost(min(run[side].cpu for run in runs), min(run[side].wall for run in runs),
                      max(run[side].megabytes for run in runs)) for side in (0, 1))
    print_row(job, *(f"{cost.cpu:.2f} s, {cost.megabytes:.0f} MB" for cost in (own, peer)),
              f"{peer.cpu / own.cpu:.1f}x", f"{peer.wall / own.wall:.1f}x")


def beside_tiled(programs: Path, folder: Path, turns: int, display: int) -> None:
    count = 100_000
    level, tiled_map = saved_level(programs, folder, count), folder / "map.tmx"
    write_map(tiled_map, count)
    print_head(f"{count:,} polygons", "Zonesmith", "Tiled", "Ratio of CPU time", "Ratio by the clock")
    with virtual_screen(display) as screen:
        compare("open to first paint", turns,
                lambda: cost_to_first_paint([programs / "zonesmith", level], screen),
                lambda: cost_to_first_paint(["tiled", "--new-instance", tiled_map], screen))
    compare("export to JSON", turns,
            lambda: cost_to_end([programs / "zonesmith-cli", "export", level, "-o", folder / "ours.json"]),
            lambda: cost_to_end(["tiled", "--export-map", "json", tiled_map, folder / "tiled.json"]))


def steps_of(programs: Path, level: Path) -> list[tuple[float, float]]:
    """CPU seconds and peak megabytes of load, save, check and export."""
    command = [programs / "zonesmith-bench-files", level, level.with_name("copy.zones")]
    load, save = ([float(cell) for cell in line.split()] for line in subprocess.check_output(command).splitlines())
    check = cost_to_end([programs / "zonesmith-cli", "check", level])
    export = cost_to_end([programs / "zonesmith-cli", "export", level, "-o", level.with_name("ours.json")])
    return [(load[0], load[1]), (save[0], save[1]), (check.cpu, check.megabytes), (export.cpu, export.megabytes)]


def growth(programs: Path, folder: Path, turns: int, counts: list[int]) -> None:
    print_head("Zones", "Load", "Save", "`check`", "`export`")
    before: list[tuple[float, float]] = []
    for count in counts:
        runs = [steps_of(programs, saved_level(programs, folder, count)) for _ in range(turns if count < 1e6 else 1)]
        steps = [min(step) for step in zip(*runs)]
        print_row(f"{count:,}", *(f"{seconds:.3f} s, {megabytes:.0f} MB" for seconds, megabytes in steps))
        if before:
            print_row("growth", *(f"{now[0] / was[0]:.1f}x, {now[1] / was[1]:.1f}x" for now, was in zip(steps, before)))
        before = steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the bin folder of an optimised build")
    parser.add_argument("--only", choices=["tiled", "growth"])
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--zones", type=int, nargs="+", default=[10_000, 100_000, 1_000_000])
    parser.add_argument("--display", type=int, default=65, help="a free X display number")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.only != "growth":
            beside_tiled(options.programs, Path(folder), options.turns, options.display)
        if options.only != "tiled":
            growth(options.programs, Path(folder), options.turns, options.zones)


if __name__ == "__main__":
    main()
