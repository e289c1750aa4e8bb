#!/usr/bin/env bash
# Has the command line $1 import, check and export each map and game under the folders that follow. All that it writes
# and says goes into the working folder, to be compared with what it does on another system.
set -uo pipefail
cli=$1
shift

say() {
    echo "\$ $*"
    "$cli" "$@" </dev/null
    echo "status $?"
} &>>said.txt

for folder in "$@"; do
    cp -rL "$folder" .
done
find . -name '*.tmx' -o -name '*.tmj' -o -name '*.ldtk' | sort >maps.txt
while read -r map; do
    say import "$map" -o "$map.zones" --guess
    say check "$map.zones" --json
    say export "$map.zones" -o "$map.json" --preset box2d
done <maps.txt
for game in "$@"; do
    game=$(basename "$game")
    say init "$game" -o "$game.zoneproject"
    say check "$game.zoneproject" --json
    say export "$game.zoneproject"
done
