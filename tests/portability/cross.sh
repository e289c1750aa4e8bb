#!/usr/bin/env bash
# Cross-builds and installs the game library for ARM64 and Windows, and tests them under qemu-user and Wine.
# Runs on x86-64 Debian, in ./build-cross. Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh
# shellcheck source=packaging/debian_sources.sh
source packaging/debian_sources.sh
# shellcheck source=tests/portability/wine.sh
source tests/portability/wine.sh

install_missing g++ cmake ninja-build libsimdjson-dev g++-aarch64-linux-gnu g++-mingw-w64-x86-64-posix qemu-user \
    dpkg-dev

work=$PWD/build-cross
simdjson=${ZONESMITH_SIMDJSON_DIR:-$(debian_source simdjson trixie)/singleheader}
options=(-G Ninja --log-level=WARNING --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release -DZONESMITH_WARNINGS_AS_ERRORS=ON "$@")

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

start_wine "$work/wine"
trap stop_wine EXIT
build_for windows --toolchain "$PWD/packaging/windows/mingw.cmake" -DZONESMITH_SIMDJSON_DIR="$simdjson" \
    -DCMAKE_FIND_ROOT_PATH="$work/windows/prefix" -DCMAKE_EXE_LINKER_FLAGS=-static -DCMAKE_CROSSCOMPILING_EMULATOR=wine
# Ours is the only DLL there, so it must do without MinGW's.
cp "$work/windows/prefix/bin/libzonesmith.dll" "$work/windows/game"
ctest --test-dir "$work/windows/game" --output-on-failure --no-tests=error
wine "$work/windows/game/answers.exe" | tr -d '\r' >"$work/windows/answers.txt"
cmp "$work"/{x86-64,windows}/answers.txt
echo "So does Windows. Passed."
