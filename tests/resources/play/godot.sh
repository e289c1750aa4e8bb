#!/usr/bin/env bash
# Tests the Godot add-on in the engine, and plays the example game to its end. $GODOT names the program.
set -euo pipefail

[[ $# -eq 2 ]] || { echo "usage: [GODOT=PROGRAM] $0 CLI WORKDIR" >&2; exit 2; }
cli=$1
mkdir -p "$2"
work=$(cd "$2" && pwd)
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../../..
project=$work/godot

rm -rf "$project" "$work"/visit-*
cp -r "$root/resources/examples/play/godot" "$project"
cp -r "$root/resources/engines/godot/addons" "$project"
cp -r "$root/tests/resources/engines/godot" "$project/tests"
mv "$project/tests/override.cfg" "$project"
"$cli" export "$root/resources/examples/beacon/beacon.zoneproject" -o "$project/beacon-export" --terrain

# Godot's exit code misses some errors, so the last line counts too. Its own files stay in WORKDIR.
engine() {
    XDG_CONFIG_HOME=$work/home XDG_DATA_HOME=$work/home XDG_CACHE_HOME=$work/home \
        timeout 120 "${GODOT:-godot}" --headless --no-header --path "$project" "$@" > "$work/godot.log" 2>&1
}

run() {
    echo "$1:"
    if engine --fixed-fps 60 --script "tests/$1.gd" -- "${@:2}" &&
        tail -n 1 "$work/godot.log" | grep -q ' 0 failed$'; then
        grep -E '^(A wire|[0-9]+ checks)' "$work/godot.log"
    else
        cat "$work/godot.log"
        exit 1
    fi
}

# This registers the add-on's class names.
engine --import || { cat "$work/godot.log"; exit 1; }
run cases "$root/tests/data/cases/runtime.json"
run calls
run nodes "$work"
run play "$here/route.json" "$work"
python3 "$here/compare.py" "$cli" "$work"
