"""Holds what an engine fired in each visit to a level to what `trace` says of its position log.

Usage: compare.py CLI WORKDIR. The export of the example game must lie in or below WORKDIR.
"""
import json
import subprocess
import sys
from pathlib import Path


def events_in(text):
    return [json.loads(line) for line in text.splitlines() if line.strip()]


def agree(played, traced):
    is_alike = all(played[key] == traced[key] for key in ("event", "zone", "step"))
    return is_alike and abs(played["t"] - traced["t"]) < 1e-9


def main(cli, folder):
    export = next(path.parent for path in sorted(folder.rglob("zonesmith-index.json")))
    visits = sorted(folder.glob("visit-*.json"), key=lambda path: int(path.stem.split("-")[1]))
    levels, fired = [], set()
    for visit in visits:
        arrival = json.loads(visit.read_text(encoding="utf-8"))
        level = export / f"{arrival['level']}.json"
        flags = [word for flag in arrival["flags"] for word in ("--flag", flag)]
        command = [cli, "trace", level, visit.with_suffix(".csv"), "--box", "10", "10", "--logic", "--json", *flags]
        traced = events_in(subprocess.run(command, check=True, capture_output=True, text=True).stdout)
        played = events_in(visit.with_suffix(".events").read_text(encoding="utf-8"))
        if len(played) != len(traced) or not all(map(agree, played, traced)):
            sys.exit(f"{visit.stem}, {arrival['level']}:\nplayed {played}\ntraced {traced}")
        types = {zone["id"]: zone["type"] for zone in json.loads(level.read_text(encoding="utf-8"))["zones"]}
        fired |= {(event["event"], types[event["zone"]]) for event in played}
        levels.append(arrival["level"])
    if levels != ["village", "cave", "village", "headland", "lighthouse"]:
        sys.exit(f"The play went through {levels}.")
    if not fired >= {("fire", "key"), ("enter", "gate"), ("fire", "door")} or ("fire", "gate") in fired:
        sys.exit(f"The play did not take the key, pass the open gate and use a door: {sorted(fired)}")
    print(f"{len(visits)} visits gave the same events as trace.")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
