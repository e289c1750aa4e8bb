# The "library" component: the game library, its headers, a CMake package and a pkg-config file.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Zonesmith)
set(headers ${PROJECT_SOURCE_DIR}/core/include/zonesmith)

# Two export sets, so that a game that links the shared library needs no simdjson package.
install(TARGETS zonesmith_shared EXPORT ZonesmithShared COMPONENT library)
install(TARGETS zonesmith_static EXPORT ZonesmithStatic COMPONENT library)
install(EXPORT ZonesmithShared NAMESPACE Zonesmith:: DESTINATION ${package_dir} COMPONENT library)
install(EXPORT ZonesmithStatic NAMESPACE Zonesmith:: DESTINATION ${package_dir} COMPONENT library)

include(${CMAKE_CURRENT_LIST_DIR}/installed_headers.cmake)
foreach(header IN LISTS installed_headers)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${headers}/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/zonesmith/${folder} COMPONENT library)
endforeach()

if(ZONESMITH_SIMDJSON_DIR)
    set(needs_simdjson OFF)
    set(private_libraries "")
else()
    set(needs_simdjson ON)
    set(private_libraries -lsimdjson)
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/ZonesmithConfig.cmake.in ZonesmithConfig.cmake @ONLY)
write_basic_package_version_file(ZonesmithConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/ZonesmithConfig.cmake ${PROJECT_BINARY_DIR}/ZonesmithConfigVersion.cmake
        DESTINATION ${package_dir} COMPONENT library)

# A C compiler does not link the C++ runtime by itself.
set(runtime_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER runtime_libraries INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(TRANSFORM runtime_libraries PREPEND -l)
list(APPEND private_libraries ${runtime_libraries})
list(JOIN private_libraries " " private_libraries)
# Paths are relative to the file, so the prefix can be chosen when installing.
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/zonesmith.pc.in zonesmith.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/zonesmith.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)
