#!/usr/bin/env bash
# Builds the fuzzers and runs one, or each in turn: run.sh [target|all] [seconds for each].
# See docs/contributing/testing.md.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh

targets=(level game project tiled-xml tiled-json ldtk points aseprite terrain merge)
seconds=${2:-60}
if [[ ! " all ${targets[*]} " == *" ${1:-all} "* || ! $seconds =~ ^[1-9][0-9]*$ ]]; then
    echo "Usage: $0 [target] [seconds], where the target is all or one of: ${targets[*]}" >&2
    exit 2
fi
[[ ${1:-all} == all ]] || targets=("$1")

build=${FUZZ_BUILD:-build-fuzz}
compiler=${CXX:-$(command -v clang++-19 || echo clang++)}
cmake -S . -B "$build" -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_BUILD_TYPE=Fuzz \
    -DZONESMITH_FUZZ=ON -DZONESMITH_EDITOR=OFF
cmake --build "$build" --parallel "$(core_count)" --target "${targets[@]/#/fuzz-}"

# A crash leaves the harness no chance to remove its folder.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

status=0
for target in "${targets[@]}"; do
    corpus=$build/corpus/$target findings=$build/findings/$target log=$build/$target.log
    mkdir -p "$corpus" "$findings"
    for seed in {tests/fuzz/seeds,tests/data/findings}/"$target"/*; do
        [[ ! -f $seed ]] || cp "$seed" "$corpus"
    done
    dictionary=$target
    case $target in
    level | game)
        cp resources/examples/*.zones tests/data/*.zones "$corpus"
        dictionary=zones
        ;;
    project)
        cp tests/data/*.zoneproject "$corpus"
        dictionary=zones
        ;;
    terrain)
        cp tests/fuzz/seeds/{tiled-xml,tiled-json,ldtk}/* "$corpus"
        ;;
    merge)
        cp tests/data/level-*.zones "$corpus"
        dictionary=zones
        ;;
    points) cp resources/examples/*.csv "$corpus" ;;
    esac
    if TMPDIR=$scratch UBSAN_OPTIONS=print_stacktrace=1 "$build/bin/fuzz-$target" "$corpus" \
        -dict="tests/fuzz/dictionaries/$dictionary.dict" -artifact_prefix="$findings/" \
        -max_total_time="$seconds" -max_len=16384 -rss_limit_mb=2048 -timeout=10 >"$log" 2>&1; then
        echo "$target: $(tail -n 1 "$log")"
    else
        echo "$target: FAILED, see $log"
        grep -E 'runtime error|what\(\)|SUMMARY|Test unit written' "$log" || true
        status=1
    fi
done
exit $status
