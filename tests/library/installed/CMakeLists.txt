cmake_minimum_required(VERSION 3.25)
project(InstalledGame LANGUAGES C CXX)
enable_testing()
include(../starts/starts.cmake)

add_start(game start.cpp)
# doc-begin
find_package(Zonesmith 0.1 REQUIRED)
target_link_libraries(game PRIVATE Zonesmith::zonesmith)
# doc-end

add_start(static_game start.c)
target_link_libraries(static_game PRIVATE Zonesmith::zonesmith_static)

find_package(PkgConfig REQUIRED)
pkg_check_modules(zonesmith REQUIRED IMPORTED_TARGET zonesmith)
add_start(pkg_config_game start.c)
target_link_libraries(pkg_config_game PRIVATE PkgConfig::zonesmith)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_start(pkg_config_static_game start.c)
    list(TRANSFORM zonesmith_STATIC_LDFLAGS REPLACE "^-lzonesmith$" -l:libzonesmith.a)
    target_compile_options(pkg_config_static_game PRIVATE ${zonesmith_STATIC_CFLAGS})
    target_link_libraries(pkg_config_static_game PRIVATE ${zonesmith_STATIC_LDFLAGS})
endif()

# No installed header includes one that is not installed.
get_target_property(headers Zonesmith::zonesmith INTERFACE_INCLUDE_DIRECTORIES)
file(GLOB_RECURSE files ${headers}/*.h)
foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^#include \"")
    list(TRANSFORM includes REPLACE "^#include \"(.*)\".*" "\\1")
    foreach(included IN LISTS includes)
        if(NOT EXISTS ${headers}/${included})
            message(FATAL_ERROR "${file} includes ${included}, which is not installed.")
        endif()
    endforeach()
endforeach()
