#!/usr/bin/env bash
# Measures the C# loader against a plain grid. Needs the .NET 10 SDK, with `dotnet` on the PATH.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$here/../../resources/play/dotnet/build.sh" "$here/csharp.cs" "$work"
dotnet "$work/out/Program.dll"
