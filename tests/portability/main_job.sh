#!/usr/bin/env bash
# Does a designer's main job by mouse and keys: main_job.sh CLI EDITOR DATA, where DATA is the installed share/zonesmith.
# Needs an empty folder, and a bare X display of 1600 by 1000. It leaves a picture, job.png.
set -euxo pipefail
cli=$1 editor=$2 data=$3

cp "$data"/examples/harbour* .
"$cli" check harbour.zones
"$cli" query harbour.zones harbour-points.csv --json >answers.jsonl
"$cli" export harbour.zones -o level.json --loader lua
cmp zonesmith.lua "$data/engines/zonesmith.lua"

luajit - <<'LUA'
local zones = require("zonesmith").load(assert(io.open("level.json", "rb")):read("*a"))
local hits = 0
for line in io.lines("answers.jsonl") do
    local x, y, expected = line:match('"x": (.-), "y": (.-), "zones": %[(.-)%]')
    local ids = {}
    for i, zone in ipairs(zones:query(tonumber(x), tonumber(y))) do ids[i] = '"' .. zone.id .. '"' end
    assert(table.concat(ids, ", ") == expected, line)
    hits = hits + #ids
end
assert(hits > 0)
LUA

await_window() { timeout 90 xdotool search --sync --onlyvisible --name "$1" windowactivate --sync sleep 2; }
press() { for key in "$@"; do xdotool key "$key" sleep 1; done; }
click() { xdotool mousemove "$1" "$2" sleep 0.3 click 1 sleep 0.6; }
drag() { xdotool mousemove "$1" "$2" sleep 0.3 mousedown 1 sleep 0.3 mousemove "$3" "$4" sleep 0.3 mouseup 1 sleep 1; }
save_as() {
    await_window 'Save As'
    press Home shift+End
    xdotool type "$1"
    press Return
    await_window "^$1( |$)"
}

trap 'import -window root job.png; jobs -p | xargs -r kill' EXIT
openbox &
sleep 1
"$editor" &
first_editor=$!

: The editor finds its examples.
await_window Start
press alt+h e Down Return ctrl+s
save_as copy.zones
"$cli" query copy.zones harbour-points.csv --json | cmp - answers.jsonl

: Draw, test a point, and check.
press ctrl+n r
drag 500 300 700 450
press i
click 600 400
press e p
for corner in '800 300' '1000 300' '900 380' '1000 500' '800 500' '800 300'; do
    click "${corner% *}" "${corner#* }"
done
press ctrl+s
save_as drawn.zones
{ "$cli" check drawn.zones || true; } | grep '"Polygon 1" is concave'

: Take the concave zone back, and export.
press ctrl+z ctrl+e
await_window 'Export Targets'
press Return
await_window '^drawn.zones'
press ctrl+s
"$cli" check drawn.zones | grep 'no problems in 1 zone and 1 probe'
grep 'Rectangle 1' drawn.json
cp drawn.zones exported.zones

: A change on disk is taken up, and what is drawn after it outlasts a crash.
sed 's/Rectangle 1/Changed 123/' exported.zones >drawn.zones
sleep 6
press c
drag 900 350 950 400
sleep 4
kill -KILL $first_editor
sleep 2
"$editor" &
await_window 'Recover Unsaved Work'
press Return
await_window '^drawn.zones\*'
press ctrl+s
await_window '^drawn.zones( |$)'
grep 'Changed 123' drawn.zones
grep 'Circle 1' drawn.zones
