#!/usr/bin/env bash
# Times the JavaScript loader against flatbush with point-in-polygon, which npm installs in WORKDIR.
# Usage: js.sh WORKDIR
set -euo pipefail
work=${1:?Usage: js.sh WORKDIR}
here=$(cd "$(dirname "$0")" && pwd)

mkdir -p "$work"
npm install --prefix "$work" --silent --no-save flatbush@4.9.0 point-in-polygon@1.1.0
cp "$here/js.mjs" "$work"
cp "$here/../../../resources/engines/zonesmith.js" "$work/zonesmith.mjs"
# A young generation this large holds all the garbage of one pass, so that it can be weighed.
node --expose-gc --min-semi-space-size=64 --max-semi-space-size=64 "$work/js.mjs" garbage
node --expose-gc "$work/js.mjs" speed
