#!/usr/bin/env bash
# Plays the Phaser example in Chromium, and holds its events to trace's. Needs npm, and chromium on PATH.
# Usage: phaser.sh CLI WORKDIR
set -euo pipefail
cli=${1:?Usage: phaser.sh CLI WORKDIR}
work=${2:?Usage: phaser.sh CLI WORKDIR}
here=$(cd "$(dirname "$0")" && pwd)
resources=$here/../../../resources
chromium=$(command -v chromium) || { echo "chromium is not on PATH." >&2; exit 1; }

mkdir -p "$work"
rm -f "$work"/visit-*.{csv,json,events}
"$cli" export "$resources/examples/beacon/beacon.zoneproject" -o "$work/beacon-export" --terrain
npm install --prefix "$work" --no-save --no-audit --no-fund phaser@4.3.0 playwright-core@1.66.1
cp "$resources"/examples/play/phaser/{index.html,game.js} "$resources/engines/zonesmith.js" "$here/phaser.mjs" \
    "$work/node_modules/phaser/dist/phaser.min.js" "$work"
(cd "$work" && node phaser.mjs "$chromium" "$here/route.json")
python3 "$here/compare.py" "$cli" "$work"
