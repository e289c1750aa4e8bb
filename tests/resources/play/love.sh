#!/usr/bin/env bash
# Plays Beacon in LÖVE, and holds its events to `trace`. Needs love, xvfb-run and python3.
# Usage: love.sh CLI WORKDIR
set -euo pipefail
cli=${1:?usage: love.sh CLI WORKDIR}
work=${2:?usage: love.sh CLI WORKDIR}
here=$(cd "$(dirname "$0")" && pwd)
resources=$here/../../../resources
game=$work/game

mkdir -p "$game"
rm -f "$work"/visit-*
"$cli" export "$resources/examples/beacon/beacon.zoneproject" -o "$game/beacon-export" --terrain
cp "$resources/engines/zonesmith.lua" "$game"
cp "$resources/examples/play/love/main.lua" "$game/game.lua"
cp "$here/love.lua" "$game/main.lua"
echo 'function love.conf(settings) settings.modules.audio = false end' >"$game/conf.lua"
python3 - "$here/route.json" >"$game/route.lua" <<'PYTHON'
import json, sys
with open(sys.argv[1], encoding="utf-8") as route:
    print("return", str([visit["points"] for visit in json.load(route)]).replace("[", "{").replace("]", "}"))
PYTHON

(cd "$work" && XDG_DATA_HOME=$PWD SDL_VIDEODRIVER=x11 xvfb-run --auto-servernum timeout 120 love game)
python3 "$here/compare.py" "$cli" "$work"
