# shellcheck shell=bash
# Gathers the licences of other people's code that a download carries, and says where its source is.

start_licences() {
    licences=$1
    mkdir -p "$licences"
    # Debian's copyright files refer to these by name.
    cp -rL /usr/share/common-licenses "$licences/common"
    cat >"$licences/README.txt" <<'TEXT'
Zonesmith carries the libraries below. Each has its copyright and licence in a file of its name, and "common" holds
the licences that those files name. Libraries under the LGPL are separate files, which you may replace.

Their source is that of these Debian source packages, which "apt-get source NAME=VERSION" fetches:

TEXT
}

# $1 is the `debian` folder of a source package.
add_source_licence() {
    local name
    name=$(dpkg-parsechangelog --file "$1/changelog" --show-field Source)
    cp "$1/copyright" "$licences/$name.txt"
    echo "$name=$(dpkg-parsechangelog --file "$1/changelog" --show-field Version)" >>"$licences/README.txt"
}

# Of installed packages.
add_package_licences() {
    local package name version
    dpkg-query -W -f '${Package} ${source:Package} ${source:Version}\n' "$@" | sort -u -k2,2 |
        while read -r package name version; do
            cp "/usr/share/doc/$package/copyright" "$licences/$name.txt"
            echo "$name=$version" >>"$licences/README.txt"
        done
}
