#!/usr/bin/env bash
# Installs what is missing, builds Zonesmith optimised in ./build, and runs it or its tests.
set -euo pipefail
caller_folder=$PWD
cd "$(dirname "$0")"

# Debian and Ubuntu packages.
packages=(
    g++ cmake ninja-build
    libpugixml-dev zlib1g-dev libzstd-dev libsimdjson-dev libcli11-dev libgeos-dev libfast-float-dev
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-image-formats-plugins libgl-dev fonts-dejavu-core
)
test_packages=(
    nodejs node-typescript mono-mcs mono-runtime luajit lua5.1 lua5.2 lua5.3 lua5.4 love xvfb xauth libgl1-mesa-dri
    libgmp-dev pkgconf libbox2d-dev python3-jsonschema godot3-server tiled locales git
)

example=resources/examples/harbour
editor=build/bin/zonesmith
if [[ $OSTYPE == darwin* ]]; then
    editor=build/bin/Zonesmith.app/Contents/MacOS/Zonesmith
fi

usage() {
    cat <<'TEXT'
Usage: ./build.sh [run [FILE] | test] [-DOPTION=VALUE...]

  (nothing)  build the editor, the command line and the game library
  run        build, then open the editor on FILE (a level or a map), or on the example
  test       build, then run all tests; needs no display

Options that start with -D go to CMake.
TEXT
}

build() {
    local options=(-DCMAKE_BUILD_TYPE=Release -DZONESMITH_EDITOR=ON "$@")
    # A cache that another generator made, or that came with a copy of this folder, is of no use.
    if ! grep -qsxF 'CMAKE_GENERATOR:INTERNAL=Ninja' build/CMakeCache.txt ||
        ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD" build/CMakeCache.txt; then
        options+=(--fresh)
    fi
    cmake -S . -B build -G Ninja --log-level=WARNING "${options[@]}"
    cmake --build build --parallel "$(core_count)"
}

# A mistyped name is refused before the build, not after it.
existing_path() {
    if [[ ! -f $1 ]]; then
        echo "build.sh: no such file: $1" >&2
        exit 2
    fi
    printf '%s/%s' "$(cd "$(dirname "$1")" && pwd)" "$(basename "$1")"
}

has_display() {
    [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} || $OSTYPE == darwin* || $OSTYPE == msys* || $OSTYPE == cygwin* ]]
}

show() {
    printf '\n$ %s\n' "$*"
    "$@"
}

run() {
    if has_display; then
        exec "$editor" "${file:-$example.zones}"
    fi
    if [[ -n $file ]]; then
        echo "build.sh: there is no display to open $file on. build/bin/zonesmith-cli needs none." >&2
        exit 1
    fi
    printf '\nThere is no display for the editor, so here is the command line on the example level.\n'
    show build/bin/zonesmith-cli check "$example.zones"
    show build/bin/zonesmith-cli query "$example.zones" "$example-points.csv"
    show build/bin/zonesmith-cli export "$example.zones" -o build/harbour.json
}

action=build
case ${1:-} in
run | test) action=$1 && shift ;;
-h | --help) usage && exit ;;
esac
file=
definitions=()
for argument in "$@"; do
    if [[ $argument == -D?* ]]; then
        definitions+=("$argument")
    elif [[ $action == run && -z $file && $argument != -* ]]; then
        file=$(cd "$caller_folder" && existing_path "$argument")
    else
        printf 'build.sh: unknown argument: %s\n\n' "$argument" >&2
        usage >&2
        exit 2
    fi
done
# Bash 3, which macOS has, takes an empty list for an unset one.
set -- ${definitions[@]+"${definitions[@]}"}

# shellcheck source=cmake/system.sh
source cmake/system.sh

if [[ $action == test ]]; then
    install_missing "${packages[@]}" "${test_packages[@]}"
    build -DZONESMITH_TESTS=ON "$@"
    exec ctest --test-dir build --parallel "$(core_count)" --output-on-failure --no-tests=error
fi

install_missing "${packages[@]}"
build -DZONESMITH_TESTS=OFF "$@"
echo "Built $editor, build/bin/zonesmith-cli and the game library in build/lib."
if [[ $action == run ]]; then
    run
fi
