#!/usr/bin/env bash
# Builds Zonesmith on Debian or Ubuntu, and packs it in ./build with every library that it loads but glibc. The archive
# runs from any folder, on systems whose glibc is no older than this one's. Arguments go to build.sh.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh
# shellcheck source=packaging/licences.sh
source packaging/licences.sh

install_missing patchelf xz-utils
./build.sh "$@"

setting() { sed -n "s/^$1:[A-Z]*=//p" build/CMakeCache.txt; }
name=zonesmith-$(setting CMAKE_PROJECT_VERSION)-linux-$(uname -m)
folder=$PWD/build/$name
carried=$folder/lib/zonesmith
rm -rf "$folder"
cmake --install build --prefix "$folder" --strip >/dev/null

qt_plugins=$(setting Qt6_DIR)/../../qt6/plugins
originals=()
for plugin in platforms/libq{xcb,offscreen} iconengines/libqsvgicon imageformats/libq{svg,jpeg,gif,ico,webp,tga,tiff} \
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin; do
    install -D "$qt_plugins/$plugin.so" "$carried/plugins/$plugin.so"
    originals+=("$qt_plugins/$plugin.so")
done
printf '[Paths]\nPrefix = ../lib/zonesmith\n' >"$folder/bin/qt.conf"

# Nothing of the system's is mixed in, not even a graphics driver, so no library meets one of another version.
glibc='/(ld-linux.*|lib(c|m|dl|rt|pthread|resolv))\.so\.[0-9]+$'
mapfile -t libraries < <(ldd "$folder"/bin/zonesmith{,-cli} "${originals[@]}" | awk '$2 == "=>" {print $3}' |
    grep -vE "$glibc" | sort -u)
cp -L "${libraries[@]}" "$carried"

lead() { patchelf --force-rpath --set-rpath "\$ORIGIN/$(realpath --relative-to="$(dirname "$1")" "$2")" "$1"; }
while read -r file; do
    lead "$file" "$carried"
done < <(find "$carried" "$folder"/bin/zonesmith{,-cli} -type f)

# A game does load a graphics driver, so its library must leave the C++ runtime to the system.
mkdir "$carried/game"
cp -L "$(printf '%s\n' "${libraries[@]}" | grep /libsimdjson)" "$carried/game"
lead "$(find "$folder/lib" -type f -name 'libzonesmith.so*')" "$carried/game"

owner_of() { dpkg-query -S "*/${1##*/}" | sed -n '1s/: .*//p'; }
packages=(libcli11-dev libfast-float-dev)
for file in "${libraries[@]}" "${originals[@]}"; do
    packages+=("$(owner_of "$file")")
done
start_licences "$folder/licences"
add_package_licences "${packages[@]}"

tar --create --file "$folder.tar.xz" --use-compress-program 'xz -T0 -3' --owner 0 --group 0 --directory build "$name"
echo "Packed $folder.tar.xz."
