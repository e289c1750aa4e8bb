#!/usr/bin/env bash
# Builds the command line as it is and as it was released, and measures routes on both. Linux only; try --help.
set -euo pipefail
cd "$(dirname "$0")/../../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh

release=155baa1
old=build-$release
install_missing python3 git time
./build.sh
if [[ ! -d $old/source ]]; then
    mkdir -p "$old/source"
    git archive "$release" | tar -x -C "$old/source"
fi
cmake -S "$old/source" -B "$old" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DZONESMITH_EDITOR=OFF
cmake --build "$old" --parallel "$(core_count)" --target zonesmith-cli
exec python3 tests/bench/programs/routes.py {build,"$old"}/bin/zonesmith-cli "$@"
