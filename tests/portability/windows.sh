#!/usr/bin/env bash
# Packs Zonesmith for Windows and tries it under Wine and Xvfb: windows.sh [pack] [tests] [job] [files] [installer]
# With no argument it does all five. `job` and `files` compare with the Linux programs that ./build.sh has built.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh
# shellcheck source=packaging/debian_sources.sh
source packaging/debian_sources.sh
# shellcheck source=tests/portability/wine.sh
source tests/portability/wine.sh

if [[ -z ${ZONESMITH_OWN_DISPLAY:-} ]]; then
    install_missing xvfb xauth openbox xdotool imagemagick luajit unzip fonts-dejavu-core
    ZONESMITH_OWN_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1600x1000x24 -noreset' tests/portability/windows.sh "$@"
fi

scripts=$PWD/tests/portability
build=$PWD/build-windows
linux_cli=$PWD/build/bin/zonesmith-cli
shared=$PWD/../shared
examples=$PWD/resources/examples

(($# > 0)) || set -- pack tests job files installer
if [[ $1 == pack ]]; then
    packaging/windows/pack.sh -DZONESMITH_TESTS=ON -DCMAKE_CROSSCOMPILING_EMULATOR="$scripts/run_under_wine.sh"
    shift
fi
rm -rf "$build/wine"
start_wine "$build/wine"
trap stop_wine EXIT

desk="$WINEPREFIX/drive_c/Zoë's 洞窟"
mkdir "$desk"
unzip -q "$build"/zonesmith-*.zip -d "$desk"
mv "$desk"/zonesmith-* "$desk/unpacked"
for program in zonesmith zonesmith-cli; do
    printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$desk/unpacked/$program.exe" >"$WINEPREFIX/$program"
    chmod +x "$WINEPREFIX/$program"
done
cli=$WINEPREFIX/zonesmith-cli

try_tests() {
    # Wine passes on Qt's variables only under these names. The loaders' tests need their languages' Windows programs.
    export QTEST_FUNCTION_TIMEOUT=590000 # Wine is slow to look up files.
    WINEPATH="$cache/windows/bin;$desk/unpacked" WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu \
        ctest --test-dir "$build" --parallel "$(core_count)" --output-on-failure --no-tests=error \
        --label-regex ^test_ --exclude-regex ^resources/engines/
}

try_job() (
    mkdir "$desk/job"
    cd "$desk/job"
    "$scripts/main_job.sh" "$cli" "$WINEPREFIX/zonesmith" "$desk/unpacked/share/zonesmith"
    # A merge of a level with itself saves it again.
    for level in copy drawn; do
        cp $level.zones again.zones
        "$linux_cli" merge again.zones again.zones again.zones
        cmp $level.zones again.zones
    done
    "$linux_cli" export exported.zones -o - | cmp - drawn.json
)

try_files() (
    folders=("$examples/beacon")
    if [[ -d $shared ]]; then
        folders+=("$shared"/{levels,games}/*/)
    fi
    mkdir "$desk"/{linux,windows}
    cd "$desk/linux"
    "$scripts/written_files.sh" "$linux_cli" "${folders[@]%/}"
    cd "$desk/windows"
    "$scripts/written_files.sh" "$cli" "${folders[@]%/}"
    cd "$desk"
    # Messages name the folder that they are in.
    sed -i "s|$desk/linux||g" linux/said.txt
    sed -i "s|C:/${desk##*/}/windows||g; s| C:/| /|g" windows/said.txt
    diff -r linux windows
    echo "Both wrote the same $(find windows -type f -newer windows/maps.txt | wc -l) files."

    # Another drive, and a network share.
    mkdir -p far/{drive,share} "$WINEPREFIX/dosdevices/unc/nas"
    ln -s "$desk/far/drive" "$WINEPREFIX/dosdevices/q:"
    ln -s "$desk/far/share" "$WINEPREFIX/dosdevices/unc/nas/games"
    for place in 'drive q:' 'share \\nas\games'; do
        cp -r "$examples/beacon/maps" "far/${place% *}/beacon"
        "$cli" init "${place#* }\\beacon" -o "${place#* }\\beacon.zoneproject"
        "$cli" check "${place#* }\\beacon.zoneproject"
        "$cli" export "${place#* }\\beacon.zoneproject" -o "${place#* }\\out"
    done
    mkdir far/linux
    cp -r "$examples/beacon/maps" far/linux/beacon
    "$linux_cli" init far/linux/beacon -o far/linux/beacon.zoneproject
    "$linux_cli" export far/linux/beacon.zoneproject -o far/linux/out
    diff -r far/{linux,drive}
    diff -r far/{linux,share}
)

try_installer() (
    folder="$WINEPREFIX/drive_c/users/$(id -un)/AppData/Local/Programs/Zonesmith"
    wine "$build"/zonesmith-*-setup.exe /S
    diff -r --exclude uninstall.exe "$desk/unpacked" "$folder"
    wine reg query 'HKCU\Software\Classes\Zonesmith.zones\shell\open\command' | grep -F 'Zonesmith\zonesmith.exe'
    echo mine >"$folder/share/mine.zones"
    wine "$folder/uninstall.exe" /S
    # The uninstaller goes on in a copy of itself.
    for _ in {1..60}; do
        wine reg query 'HKCU\Software\Classes\Zonesmith.zoneproject' &>/dev/null || break
        sleep 1
    done
    cd "$folder"
    diff <(find . -type f) <(echo ./share/mine.zones)
)

for part in "$@"; do
    printf '\n== %s\n' "$part"
    "try_$part"
done
echo Passed
