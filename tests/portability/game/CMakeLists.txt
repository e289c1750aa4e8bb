# The game library's tests that need no Qt, built against an installed copy.
cmake_minimum_required(VERSION 3.25)
project(PortableGame LANGUAGES C CXX)
enable_testing()
option(ZONESMITH_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)
set(ZONESMITH_UNITY OFF)
include(../../../cmake/targets.cmake)
include(../../library/starts/starts.cmake)
find_package(Zonesmith 0.1 REQUIRED COMPONENTS static)

add_start(start start.cpp)
target_link_libraries(start PRIVATE Zonesmith::zonesmith)

add_executable(c_game ../../library/c_game/main.c)
target_link_libraries(c_game PRIVATE Zonesmith::zonesmith)
add_test(NAME c_game COMMAND c_game ${PROJECT_SOURCE_DIR}/../../library/c_game/level.zones)

add_executable(answers)
zonesmith_sources(answers .)
target_link_libraries(answers PRIVATE Zonesmith::zonesmith_static)

include(products/products.cmake)
