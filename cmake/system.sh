# shellcheck shell=bash
# What build.sh and the CI scripts need from the system.

core_count() {
    nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1
}

# Installs those of the named Debian packages that are absent. On another system, only names them.
install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        printf 'This system has no apt, so nothing is installed for you. The build needs its equivalents of:\n' >&2
        printf '  %s\n' "$@" >&2
        return
    fi

    local package missing=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '[${db:Status-Status}]' "$package" 2>/dev/null) != *'[installed]'* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing ${missing[*]}"
    # One unreachable repository fails the update, though the others may hold all that is needed.
    "${apt[@]}" update || echo "Some package lists could not be updated; trying with those at hand." >&2
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
}
