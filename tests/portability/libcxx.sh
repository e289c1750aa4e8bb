#!/usr/bin/env bash
# Builds everything with Clang and libc++, as macOS does, in ./build-libcxx, and runs the tests. Arguments go to CMake.
# The libraries are those that `./build.sh test` installs. Debian's simdjson needs libstdc++, so it is compiled here.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh
# shellcheck source=packaging/debian_sources.sh
source packaging/debian_sources.sh

install_missing clang-19 libc++-19-dev libc++abi-19-dev dpkg-dev
simdjson=$(debian_source simdjson trixie)

export CXXFLAGS=-stdlib=libc++
cmake -S . -B build-libcxx -G Ninja --log-level=WARNING -DCMAKE_C_COMPILER=clang-19 -DCMAKE_CXX_COMPILER=clang++-19 \
    -DZONESMITH_TESTS=ON -DZONESMITH_SIMDJSON_DIR="$simdjson/singleheader" "$@"
cmake --build build-libcxx --parallel "$(core_count)"
# This one links Debian's simdjson.
ctest --test-dir build-libcxx --parallel "$(core_count)" --output-on-failure --no-tests=error \
    --exclude-regex ^library/subdirectory
