# shellcheck shell=bash
# Cross-builds what Zonesmith needs into $prefix. A package that is done is not built again; one that broke off goes on.

# shellcheck source=packaging/debian_sources.sh
source packaging/debian_sources.sh

prefix=$cache/windows
cross=(-G Ninja --log-level=WARNING --toolchain "$PWD/packaging/windows/mingw.cmake" -DCMAKE_BUILD_TYPE=Release
    -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix")

# Builds the step $1, by the command that follows, unless it is done.
once() {
    local mark=$cache/done-$1
    shift
    if [[ ! -f $mark ]]; then
        "$@"
        touch "$mark"
    fi
}

# Builds, in the folder named $1, the CMake project in the subfolder $4 of the source package $2 of the release $3.
cross_build() {
    local folder=$cache/build/$1 source
    source=$(debian_source "$2" "$3")/$4
    shift 4
    cmake -S "$source" -B "$folder" "${cross[@]}" -DCMAKE_INSTALL_PREFIX="$prefix" "$@"
    cmake --build "$folder" --parallel "$(core_count)"
    cmake --install "$folder" >/dev/null
}

# Sets `qt_options` to a Qt with only what Zonesmith uses, and without the features that follow.
trim_qt() {
    qt_options=(-DINPUT_opengl=no -DQT_BUILD_TESTS=OFF -DQT_BUILD_EXAMPLES=OFF -DQT_GENERATE_SBOM=OFF
        -DQT_UNITY_BUILD=ON -DQT_UNITY_BUILD_BATCH_SIZE=32 -DBUILD_WITH_PCH=OFF)
    local feature
    for feature in network sql dbus concurrent printsupport vulkan icu glib zstd brotli pdf textodfwriter \
        textmarkdownreader textmarkdownwriter androiddeployqt qmake pkg_config "$@"; do
        qt_options+=("-DFEATURE_$feature=OFF")
    done
}

# moc and rcc run here, and must be of the same version as the Qt that they serve.
build_qt_tools() {
    local source
    source=$(debian_source qt6-base trixie)
    trim_qt xcb xlib fontconfig freetype harfbuzz system_doubleconversion xkbcommon gtk3 evdev linuxfb
    cmake -S "$source" -B "$cache/build/host" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None "${qt_options[@]}"
    cmake --build "$cache/build/host" --parallel "$(core_count)" --target host_tools
}

# Debian 12's headers for screen readers are too old for this Qt.
add_windows_headers() {
    local qt mingw
    qt=$(debian_source qt6-base trixie)
    mingw=$(debian_source mingw-w64 trixie)
    cp -p "$mingw"/mingw-w64-headers/include/uiautomation*.h "$qt/src/plugins/platforms/windows"
}

build_dependencies() {
    once host build_qt_tools
    once headers add_windows_headers
    # The first four do not build with Debian 12's MinGW. Debian strips the headers for tablets, so a pen is a mouse.
    trim_qt stack_protector glibc_fortify_source libstdcpp_assertions stack_clash_protection tabletevent \
        system_zlib xml direct2d1_1
    once qtbase cross_build qtbase qt6-base trixie . "${qt_options[@]}" -DQT_HOST_PATH="$cache/build/host" \
        -DFEATURE_optimize_size=ON -DFEATURE_directwrite=ON -DFEATURE_direct2d=ON
    once qtsvg cross_build qtsvg qt6-svg trixie . -DQT_HOST_PATH="$cache/build/host" -DQT_UNITY_BUILD=ON \
        -DQT_GENERATE_SBOM=OFF
    once pugixml cross_build pugixml pugixml trixie . -DBUILD_SHARED_LIBS=OFF
    once zstd cross_build zstd libzstd trixie build/cmake -DZSTD_BUILD_SHARED=OFF -DZSTD_BUILD_PROGRAMS=OFF \
        -DZSTD_BUILD_TESTS=OFF -DZSTD_LEGACY_SUPPORT=OFF
    # The version that Linux has, so that a union has the same vertices on both.
    once geos cross_build geos geos bookworm . -DBUILD_TESTING=OFF -DBUILD_GEOSOP=OFF -DBUILD_BENCHMARKS=OFF \
        -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG'

    # These two are only headers.
    mkdir -p "$prefix"/{include,lib/cmake}
    cp -rp /usr/include/{CLI,fast_float} "$prefix/include"
    cp -rp /usr/share/cmake/CLI11 /usr/lib/cmake/FastFloat "$prefix/lib/cmake"
}

build_gmp() (
    source=$(debian_source gmp trixie)
    mkdir -p "$cache/build/gmp" "$source/doc"
    echo 'all install:' >"$source/doc/Makefile.in" # Debian strips the manual.
    cd "$cache/build/gmp"
    "$source/configure" --quiet --host=x86_64-w64-mingw32 --prefix="$prefix" --disable-shared --disable-assembly \
        CC=x86_64-w64-mingw32-gcc-posix CFLAGS=-O1
    make --silent --jobs "$(core_count)" install
    cp "$source/gmpxx.h" "$prefix/include"
)

build_test_dependencies() {
    once gmp build_gmp
    once box2d cross_build box2d box2d bookworm . -DBOX2D_BUILD_UNIT_TESTS=OFF -DBOX2D_BUILD_TESTBED=OFF
}
