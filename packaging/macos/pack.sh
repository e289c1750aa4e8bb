#!/usr/bin/env bash
# Builds Zonesmith.app with Homebrew's libraries, and packs it with them and the command line in ./build.
# It has never been run: see docs/start/installing.md. Arguments go to build.sh.
set -euo pipefail
cd "$(dirname "$0")/../.."

brew install cmake ninja qt pugixml zstd simdjson cli11 geos fast_float
# Homebrew's libraries run on no macOS older than this one.
./build.sh -DCMAKE_PREFIX_PATH="$(brew --prefix)" -DCMAKE_OSX_DEPLOYMENT_TARGET="$(sw_vers -productVersion)" "$@"

name=zonesmith-$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' build/CMakeCache.txt)-macos-$(uname -m)
folder=build/$name
app=$folder/Zonesmith.app
rm -rf "$folder"
mkdir -p "$folder"
cp -R build/bin/Zonesmith.app "$folder"
cp build/bin/zonesmith-cli "$app/Contents/MacOS"
cp -R resources/{engines,schemas} "$app/Contents/Resources"
macdeployqt "$app" -executable="$app/Contents/MacOS/zonesmith-cli"
# Changing a library's paths breaks its signature, and Apple's processors run nothing unsigned.
codesign --force --deep --sign - "$app"
ln -s /Applications "$folder"
hdiutil create -ov -format UDZO -volname Zonesmith -srcfolder "$folder" "$folder.dmg"
