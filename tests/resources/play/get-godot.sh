#!/usr/bin/env bash
# Unpacks Debian sid's Godot 4 with its libraries into DIR, and writes DIR/godot to run it. Installs nothing.
set -euo pipefail

[[ $# -eq 1 ]] || { echo "usage: $0 DIR" >&2; exit 2; }
mkdir -p "$1"
dir=$(cd "$1" && pwd)

# shellcheck disable=SC2016 # These are apt's own variables.
mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Identifier: Packages' | sed -n '\|/debian/$|p')
[[ -n $mirror ]] || { echo "$0: apt's sources name no Debian mirror" >&2; exit 1; }

apt=$(mktemp -d "$dir/apt.XXXXXX")
trap 'rm -rf "$apt"' EXIT
chmod 755 "$apt"
mkdir -p "$apt/lists/partial" "$apt/cache/archives/partial" "$apt/none" "$dir/root"
touch "$apt/status"
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror%%$'\n'*} sid main" > "$apt/sources.list"
private=(-qq -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts="$apt/none"
    -o Dir::State::Lists="$apt/lists" -o Dir::State::Status="$apt/status" -o Dir::Cache="$apt/cache"
    -o Dir::State::Extended_States="$apt/states" -o Acquire::Languages=none)
apt-get "${private[@]}" update --error-on=any
apt-get "${private[@]}" install --download-only --no-install-recommends --yes godot
for package in "$apt"/cache/archives/*.deb; do
    dpkg-deb -x "$package" "$dir/root"
done

cat > "$dir/godot" <<'WRAPPER'
#!/bin/sh
root=$(dirname "$(readlink -f "$0")")/root
lib=$root/usr/lib/x86_64-linux-gnu
exec "$lib/ld-linux-x86-64.so.2" --library-path "$lib:$lib/pulseaudio" "$root/usr/bin/godot" "$@"
WRAPPER
chmod +x "$dir/godot"
"$dir/godot" --headless --version
