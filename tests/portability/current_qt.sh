#!/usr/bin/env bash
# Builds everything against conda-forge's Qt and runs the tests: current_qt.sh [PREFIX] [-DOPTION=VALUE...]
# With no PREFIX, micromamba makes one. The other libraries are those that `./build.sh test` installs.
set -euo pipefail
prefix=
if [[ ${1:--} != -* ]]; then
    prefix=$(realpath -e "$1")
    shift
fi
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh

build='build-qt'
if [[ -z $prefix ]]; then
    prefix=$PWD/$build/qt
    if [[ ! -d $prefix/lib/cmake/Qt6 ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "Install micromamba, or name a prefix that holds Qt: $0 PREFIX" >&2
            exit 2
        fi
        micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge qt6-main
    fi
fi
if [[ ! -d $prefix/lib/cmake/Qt6 ]]; then
    echo "There is no Qt in $prefix: lib/cmake/Qt6 is absent." >&2
    exit 2
fi

# This Qt needs the newer C++ runtime that lies beside it, which the linker does not see but the programs do.
cmake -S . -B "$build" -G Ninja --log-level=WARNING -DQt6_ROOT="$prefix" -DZONESMITH_TESTS=ON \
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined "$@"
cmake --build "$build" --parallel "$(core_count)"
ctest --test-dir "$build" --parallel "$(core_count)" --output-on-failure --no-tests=error
