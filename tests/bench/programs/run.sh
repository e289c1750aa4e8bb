#!/usr/bin/env bash
# Installs what is missing, builds the programs in ./build, and measures them beside Tiled. Linux only; try --help.
set -euo pipefail
cd "$(dirname "$0")/../../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh

install_missing python3 tiled xvfb libbenchmark-dev libboost-dev libbox2d-dev
./build.sh -DZONESMITH_BENCHMARKS=ON
exec python3 tests/bench/programs/main.py build/bin "$@"
