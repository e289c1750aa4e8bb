#!/usr/bin/env bash
# Takes the manual's pictures again, by working the real editor. Run ./build.sh test first.
set -euo pipefail
cd "$(dirname "$0")/.."
ZONESMITH_SCREENSHOTS=$PWD/docs/images QT_QPA_PLATFORM=offscreen build/tests/bin/test_window walkthrough_test
