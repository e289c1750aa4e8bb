#!/usr/bin/env bash
# How CTest runs a Windows program. Wine's desktop inherits its output, and would keep a pipe open long after it ends.
log=$(mktemp)
wine "$@" &>"$log" </dev/null
status=$?
cat "$log"
rm "$log"
exit $status
