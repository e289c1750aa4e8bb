# shellcheck shell=bash
# A Wine of the tests' own, in the folder $1, which leaves the user's alone.
start_wine() {
    install_missing wine wine64
    export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
    mkdir -p "$WINEPREFIX"
    # Started here and kept, Wine's services hold on to no test's output.
    wineserver --persistent
    wine wineboot --init &>"$WINEPREFIX/boot.log"
    wine winecfg -v win10
}

stop_wine() { wineserver --kill; }
