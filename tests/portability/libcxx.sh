#!/usr/bin/env bash
# Builds everything with Clang and libc++, as macOS does, in ./build-libcxx, and runs the tests. Arguments go to CMake.
# The libraries are those that `./build.sh test` installs. Debian's simdjson and pugixml pass libstdc++'s types, so
# they are compiled here.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh
# shellcheck source=packaging/debian_sources.sh
source packaging/debian_sources.sh

install_missing clang-19 libc++-19-dev libc++abi-19-dev dpkg-dev
simdjson=$(debian_source simdjson trixie)
pugixml=$(debian_source pugixml trixie)

export CC=clang-19 CXX=clang++-19 CXXFLAGS=-stdlib=libc++
cmake -S "$pugixml" -B build-libcxx/pugixml -G Ninja --log-level=WARNING
cmake --build build-libcxx/pugixml
read -ra qt_flags < <(pkg-config --cflags Qt6Core)
$CXX $CXXFLAGS -std=c++20 -fPIC "${qt_flags[@]}" -c tests/portability/libcxx/qt_strings.cpp -o build-libcxx/qt_strings.o
ar rcs build-libcxx/qt_strings.a build-libcxx/qt_strings.o
cmake -S . -B build-libcxx -G Ninja --log-level=WARNING -Dpugixml_DIR="$PWD/build-libcxx/pugixml" \
    -DCMAKE_CXX_STANDARD_LIBRARIES="$PWD/build-libcxx/qt_strings.a" -DZONESMITH_TESTS=ON \
    -DZONESMITH_SIMDJSON_DIR="$simdjson/singleheader" "$@"
cmake --build build-libcxx --parallel "$(core_count)"
# The editor's tests are built but not run: Debian's Qt can't read a QVariantMap that libc++ has made. The other
# builds a game against Debian's simdjson.
ctest --test-dir build-libcxx --parallel "$(core_count)" --output-on-failure --no-tests=error \
    --exclude-regex '^(ui/|library/subdirectory)'
