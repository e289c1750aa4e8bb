#!/usr/bin/env bash
# Installs what is missing, builds the benchmarks in ./build-bench, and prints their tables.
# Options go to Google Benchmark, such as --benchmark_filter=uniform.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh

install_missing g++ cmake ninja-build libpugixml-dev zlib1g-dev libzstd-dev libsimdjson-dev libcli11-dev libgeos-dev \
    libbenchmark-dev libboost-dev libbox2d-dev
cmake -S . -B build-bench -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DZONESMITH_BENCHMARKS=ON -DZONESMITH_EDITOR=OFF -DZONESMITH_TESTS=OFF
cmake --build build-bench --parallel "$(core_count)" --target zonesmith-bench
exec build-bench/bin/zonesmith-bench "$@"
