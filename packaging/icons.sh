#!/usr/bin/env bash
# Draws the icons for Windows and macOS again from resources/icons/app.svg.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=cmake/system.sh
source cmake/system.sh
install_missing librsvg2-bin icoutils icnsutils

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for size in 16 24 32 48 256 512; do
    rsvg-convert --width $size --height $size resources/icons/app.svg --output "$work/$size.png"
done
icotool --create --output packaging/windows/zonesmith.ico "$work"/{16,24,32,48}.png --raw "$work/256.png"
png2icns packaging/macos/zonesmith.icns "$work"/{16,32,256,512}.png
