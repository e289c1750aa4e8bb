# `cpack` makes one Debian package of everything that is installed.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME zonesmith)
set(CPACK_PACKAGE_CONTACT "Zonesmith maintainers" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION "An editor for the trigger zones of levels made in Tiled and LDtk, with a
command line, a game library, and loaders for JavaScript, C# and Lua.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libsimdjson-dev) # To link the static game library.
if(ZONESMITH_EDITOR)
    # Qt loads its plugins at run time, so dpkg-shlibdeps cannot see them. Those for SVG come with libqt6svg6.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, hicolor-icon-theme, shared-mime-info")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
endif()
include(CPack)
