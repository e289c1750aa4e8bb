#!/usr/bin/env bash
# Cross-builds and installs the game library for ARM64 and Windows, and tests the first under qemu-user.
# Runs on x86-64 Debian, in ./build-cross. Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh

install_missing g++ cmake ninja-build libsimdjson-dev g++-aarch64-linux-gnu g++-mingw-w64-x86-64-posix qemu-user

work=$PWD/build-cross
simdjson=${ZONESMITH_SIMDJSON_DIR:-$work/simdjson}
options=(-G Ninja --log-level=WARNING --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release -DZONESMITH_WARNINGS_AS_ERRORS=ON "$@")

# From the source package, through a private copy of apt's lists, so the system needs no deb-src lines.
fetch_simdjson() (
    mkdir -p "$work"/apt/{lists/partial,sources} "$simdjson"
    cd "$work/apt"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        if grep -qsE 'debian|ubuntu' "$list"; then
            sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"sources/${list##*/}"
        fi
    done
    apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$PWD/sources"
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD")
    "${apt[@]}" update || echo "Some source lists could not be fetched; trying with the rest." >&2
    "${apt[@]}" source --download-only simdjson
    tar -xf simdjson_*.orig.tar.* -C "$simdjson" --strip-components=2 --wildcards '*/singleheader/simdjson.*'
)

# Builds and installs the library, then builds its tests against what was installed.
build_for() {
    local folder=$work/$1
    printf '\n== %s\n' "$1"
    shift
    cmake -S . -B "$folder/library" "${options[@]}" "$@" -DZONESMITH_LIBRARY_ONLY=ON \
        -DCMAKE_INSTALL_PREFIX="$folder/prefix" -DCMAKE_INSTALL_MESSAGE=NEVER
    cmake --build "$folder/library" --parallel "$(core_count)" --target install
    cmake -S tests/portability/game -B "$folder/game" "${options[@]}" "$@" -DCMAKE_PREFIX_PATH="$folder/prefix"
    cmake --build "$folder/game" --parallel "$(core_count)"
}

[[ -f $simdjson/simdjson.cpp ]] || fetch_simdjson

build_for x86-64
"$work/x86-64/game/answers" >"$work/x86-64/answers.txt"

export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu
build_for arm64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DZONESMITH_SIMDJSON_DIR="$simdjson" \
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ \
    -DCMAKE_CROSSCOMPILING_EMULATOR=qemu-aarch64
ctest --test-dir "$work/arm64/game" --output-on-failure --no-tests=error
qemu-aarch64 "$work/arm64/game/answers" 2>&1 >"$work/arm64/answers.txt" | tee "$work/arm64/answers.log"
grep -q NEON "$work/arm64/answers.log"
cmp "$work"/{x86-64,arm64}/answers.txt
echo "ARM64 agrees with brute force, and with x86-64 on $(wc -l <"$work/arm64/answers.txt") lines of answers."

build_for windows -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 -DZONESMITH_SIMDJSON_DIR="$simdjson" \
    -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix
echo "Passed. The Windows programs in $work/windows/game were linked, but not run."
