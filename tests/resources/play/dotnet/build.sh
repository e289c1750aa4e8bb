#!/usr/bin/env bash
# Builds a C# file with the loader into FOLDER/out/Program.dll. Needs the .NET 10 SDK, and no package.
# Usage: build.sh SOURCE FOLDER [OPTION...]
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
source=$1 folder=$2
shift 2

mkdir -p "$folder/no-packages"
cp "$source" "$here/Program.csproj" "$here/../../../../resources/engines/Zonesmith.cs" "$folder"
folder=$(cd "$folder" && pwd)
DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_NOLOGO=1 \
    dotnet build "$folder/Program.csproj" --configuration Release --source "$folder/no-packages" \
    --output "$folder/out" --disable-build-servers --verbosity quiet "$@"
