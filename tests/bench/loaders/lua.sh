#!/usr/bin/env bash
# Installs what is missing, and prints the Lua loader's table.
set -euo pipefail
cd "$(dirname "$0")/../../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh

install_missing luajit lua-dkjson
LUA_PATH='resources/engines/?.lua;;' exec luajit tests/bench/loaders/lua.lua
