#!/usr/bin/env bash
# Cross-builds Zonesmith for 64-bit Windows on Debian 12, and packs a zip and an installer in ./build-windows.
# The dependencies are built once, and kept in ~/.cache/zonesmith or $ZONESMITH_CACHE. Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh
# shellcheck source=packaging/windows/dependencies.sh
source packaging/windows/dependencies.sh

install_missing g++ cmake ninja-build make m4 dpkg-dev g++-mingw-w64-x86-64-posix libz-mingw-w64-dev libcli11-dev \
    libfast-float-dev zip nsis
build_dependencies
if [[ " $* " == *' -DZONESMITH_TESTS=ON '* ]]; then
    build_test_dependencies
fi

build=$PWD/build-windows
simdjson=$(debian_source simdjson trixie)
# The programs go at the top, where someone who opens the zip looks first.
cmake -S . -B "$build" "${cross[@]}" -DQT_HOST_PATH="$cache/build/host" -DCMAKE_INSTALL_BINDIR=. \
    -DZONESMITH_SIMDJSON_DIR="$simdjson/singleheader" -DZONESMITH_TESTS=OFF "$@"
cmake --build "$build" --parallel "$(core_count)"

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
name=zonesmith-$version-windows-x86_64
folder=$build/$name
rm -rf "$folder" "$folder.zip"
cmake --install "$build" --prefix "$folder" --strip >/dev/null

for plugin in platforms/qwindows iconengines/qsvgicon imageformats/q{svg,jpeg,gif,ico}; do
    install -D "$prefix/plugins/$plugin.dll" "$folder/plugins/$plugin.dll"
done
printf '[Paths]\r\nPrefix = .\r\n' >"$folder/qt.conf"
cp "$prefix"/bin/{Qt6{Core,Gui,Widgets,Svg},libgeos,libgeos_c}.dll "$folder"
for runtime in libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1; do
    cp "$(x86_64-w64-mingw32-g++-posix -print-file-name=$runtime.dll)" "$folder"
done
find "$folder" -name '*.dll' -exec x86_64-w64-mingw32-strip --strip-unneeded {} +

# shellcheck source=packaging/licences.sh
source packaging/licences.sh
start_licences "$folder/licences"
for package in qt6-base qt6-svg geos pugixml libzstd simdjson; do
    add_source_licence "$cache/sources/$package"/*/debian
done
cp -r "$cache"/sources/qt6-base/*/LICENSES "$folder/licences/qt"
add_package_licences gcc-mingw-w64-x86-64-posix-runtime mingw-w64-common libz-mingw-w64 libcli11-dev libfast-float-dev

cd "$build"
zip --quiet --recurse-paths -9 "$name.zip" "$name"

# The uninstaller removes these by name, so that it can never take a designer's own files with it.
# shellcheck disable=SC2016 # NSIS fills it in.
(cd "$folder" && find . -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n') |
    tr / '\134' >installed.nsh
makensis -V2 -WX -DVERSION="$version" -DBUILD="$build" -DNAME="$name" "$OLDPWD/packaging/windows/installer.nsi"
echo "Packed $folder.zip and $folder-setup.exe."
