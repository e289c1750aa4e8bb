#!/usr/bin/env bash
# Does a designer's main job with what is installed in the prefix $1. Needs an empty folder and a bare X display.
set -euxo pipefail
cli=$1/bin/zonesmith-cli data=$1/share/zonesmith
example=$data/examples/harbour

"$cli" check "$example.zones"
"$cli" query "$example.zones" "$example-points.csv" --json >answers.jsonl
"$cli" export "$example.zones" -o level.json --loader lua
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

await_window() { timeout 60 xdotool search --sync --onlyvisible --name "$1" windowactivate --sync sleep 2; }

trap 'jobs -p | xargs -r kill' EXIT
openbox &
QT_QPA_PLATFORM=xcb "$1/bin/zonesmith" &
await_window Untitled
xdotool key alt+h sleep 1 key e sleep 1 key Down Return sleep 2 key ctrl+s
await_window 'Save As'
xdotool type "$PWD/copy.zones"
xdotool key Return
await_window copy.zones
"$cli" query copy.zones "$example-points.csv" --json | cmp - answers.jsonl
