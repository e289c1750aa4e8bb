#!/usr/bin/env bash
# Installs what is missing, builds the benchmarks in ./build-bench, and prints their tables.
# With `editor` first it runs the editor's. Options go to Google Benchmark, such as --benchmark_filter=uniform.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh

program=zonesmith-bench
editor=OFF
packages=(g++ cmake ninja-build libpugixml-dev zlib1g-dev libzstd-dev libsimdjson-dev libcli11-dev libgeos-dev
    libbenchmark-dev libboost-dev libbox2d-dev)
if [[ ${1:-} == editor ]]; then
    shift
    program=zonesmith-editor-bench
    editor=ON
    packages+=(qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev fonts-dejavu-core)
fi

install_missing "${packages[@]}"
cmake -S . -B build-bench -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DZONESMITH_BENCHMARKS=ON -DZONESMITH_EDITOR="$editor" -DZONESMITH_TESTS=OFF
cmake --build build-bench --parallel "$(core_count)" --target "$program"
exec "build-bench/bin/$program" "$@"
