#!/usr/bin/env bash
# Clones the last commit, and packs the Debian package and the archive. Then uses each, with the clone gone.
# It changes the system, so it needs root or sudo. Arguments go to build.sh.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh

fail() { echo "package.sh: $*" >&2 && exit 1; }
as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

! dpkg-query -s zonesmith &>/dev/null || fail "zonesmith is installed, and this test would remove it."
install_missing git dpkg-dev file desktop-file-utils man-db luajit xvfb xauth openbox xdotool imagemagick

checkout=$PWD
work=$(mktemp -d)
trap 'as_root dpkg --purge zonesmith; rm -rf "$work"' EXIT

git clone --quiet "file://$checkout" "$work/clone"
env -u DISPLAY -u WAYLAND_DISPLAY "$work/clone/build.sh" run -DCMAKE_INSTALL_PREFIX=/usr "$@"
cd "$work"
cpack --config clone/build/CPackConfig.cmake -B packed
clone/packaging/linux/pack.sh
mv clone/build/zonesmith-*.tar.xz packed
rm -rf clone
as_root "$checkout/tests/portability/bare_root.sh" packed/zonesmith-*.tar.xz

dpkg-deb --field packed/zonesmith_*.deb Package Version Installed-Size Depends
as_root apt-get install -q -y --no-install-recommends ./packed/zonesmith_*.deb

# This system has Qt's plugins anyway, so ask whether the package would have brought them.
depends=$(dpkg-query -W -f '${Depends}' zonesmith)
for plugin in platforms/libq{xcb,offscreen} imageformats/libq{svg,jpeg,webp} iconengines/libqsvgicon; do
    owner=$(dpkg-query -S "*/qt6/plugins/$plugin.so")
    grep -qwF "${owner%%:*}" <<<"$depends" || fail "The package does not depend on $owner."
done
desktop-file-validate /usr/share/applications/zonesmith.desktop
grep -qF 'application/x-zonesmith-level:*.zones' /usr/share/mime/globs2 || fail "The file type is unknown."
grep -q 'x-zonesmith-level=zonesmith.desktop' /usr/share/applications/mimeinfo.cache || fail "Nothing opens levels."
ls /usr/share/{icons/hicolor/scalable/apps/zonesmith.svg,zonesmith/schemas/level.schema.json}
ls /usr/share/doc/zonesmith/docs/guide/editor.md
for program in zonesmith zonesmith-cli; do
    warnings=$(man --warnings "$program" 2>&1 >/dev/null)
    [[ -z $warnings ]] || fail "$warnings"
done
for flag in $(QT_QPA_PLATFORM=offscreen zonesmith --help | grep -oE ' --?[a-z-]+'); do
    LC_ALL=C man zonesmith | grep -wF -- "$flag" >/dev/null || fail "The editor's man page lacks $flag."
done

mkdir job
cd job
HOME=$PWD PATH=/usr/bin:/bin xvfb-run -a -s '-screen 0 1600x1000x24' "$checkout/tests/portability/main_job.sh" \
    zonesmith-cli zonesmith /usr/share/zonesmith
echo Passed
