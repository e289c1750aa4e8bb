#!/usr/bin/env bash
# Does the main job with the Linux archive $1 in a Debian root that has only the essential packages and a font.
# It needs root, and works in ./build-bare.
set -euo pipefail
archive=$(realpath -e "$1")
cd "$(dirname "$0")/../.."
# shellcheck source=cmake/system.sh
source cmake/system.sh
# shellcheck source=packaging/debian_sources.sh
source packaging/debian_sources.sh

install_missing mmdebstrap luajit xvfb xauth openbox xdotool imagemagick
checkout=$PWD
work=$PWD/build-bare
root=$work/root
if [[ ! -f $work/made ]]; then
    rm -rf "$work"
    mkdir "$work"
    mmdebstrap --variant=essential --include=fontconfig-config bookworm "$root" "$(debian_mirror)"
    touch "$work/made"
fi
if find "$root/usr" -iname 'libqt*' -o -name 'libX11*' | grep .; then
    echo "bare_root.sh: the root is not bare." >&2
    exit 1
fi

home='/home/Zoë at work'
rm -rf "$root$home"
mkdir -p "$root$home"/{job,unpacked}
tar --extract --file "$archive" --directory "$root$home/unpacked" --strip-components 1
for program in zonesmith zonesmith-cli; do
    cat >"$work/$program" <<SCRIPT
#!/bin/sh
cp "\$XAUTHORITY" "$root$home/.Xauthority"
exec unshare --mount-proc --root "$root" --wd "$home/job" \\
    env -i HOME="$home" DISPLAY="\$DISPLAY" LANG=C.UTF-8 "$home/unpacked/bin/$program" "\$@"
SCRIPT
    chmod +x "$work/$program"
done

cd "$root$home/job"
xvfb-run -a -s '-screen 0 1600x1000x24' "$checkout/tests/portability/main_job.sh" "$work"/zonesmith{-cli,} \
    "$root$home/unpacked/share/zonesmith"
echo "Passed. See $PWD/job.png."
