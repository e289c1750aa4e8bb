#!/usr/bin/env bash
# Runs the C# loader on .NET 10: the shared cases, and then Beacon from the start to the lighthouse.
# Usage: dotnet.sh CLI WORKDIR, with `dotnet` on the PATH.
set -euo pipefail
cli=${1:?Usage: dotnet.sh CLI WORKDIR} work=${2:?Usage: dotnet.sh CLI WORKDIR}
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../../..

# The cases are C# 6, which has no way to say what may be null. The player has nullable references enabled.
"$here/dotnet/build.sh" "$root/tests/resources/engines/csharp/Cases.cs" "$work/cases" -p:Nullable=disable
dotnet "$work/cases/out/Program.dll" "$root/tests/data/cases/runtime.json"

"$cli" export "$root/resources/examples/beacon/beacon.zoneproject" -o "$work/beacon-export" --terrain
"$here/dotnet/build.sh" "$here/dotnet/Player.cs" "$work/player"
dotnet "$work/player/out/Program.dll" "$work" "$here/route.json"
python3 "$here/compare.py" "$cli" "$work"
