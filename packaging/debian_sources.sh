# shellcheck shell=bash
# Debian's source packages, kept outside the repository. They come through private lists, so apt needs no deb-src lines.

cache=${ZONESMITH_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/zonesmith}

debian_mirror() {
    # shellcheck disable=SC2016 # apt fills it in.
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

# Prints the folder of the source package $1 of the Debian release $2, after fetching it if need be.
debian_source() (
    set -e
    local folder=$cache/sources/$1 lists=$cache/apt/$2 mirror
    if [[ ! -f $folder/.fetched ]]; then
        mirror=$(debian_mirror)
        rm -rf "$folder"
        mkdir -p "$folder" "$lists/partial"
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
            "${mirror:?apt knows no mirror of Debian; run apt-get update} $2 main" >"$lists.list"
        local apt=(apt-get -qq -o Dir::Etc::SourceList="$lists.list" -o Dir::Etc::SourceParts=/dev/null
            -o Dir::State::Lists="$lists" -o Dir::Cache="$lists")
        cd "$folder"
        "${apt[@]}" update >&2
        "${apt[@]}" source --only-source "$1" >&2
        touch .fetched
    fi
    find "$folder" -mindepth 1 -maxdepth 1 -type d
)
