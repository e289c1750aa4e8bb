cmake_minimum_required(VERSION 3.25)
project(SubdirectoryGame LANGUAGES C CXX)
enable_testing()
include(../starts/starts.cmake)

# As many games do. The library's answers must stay exact.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffast-math>)
set(zonesmith_folder ../../..)

add_start(game start.cpp)
# doc-begin
add_subdirectory(${zonesmith_folder} zonesmith)
target_link_libraries(game PRIVATE Zonesmith::zonesmith_static)
# doc-end

add_executable(c_game ../c_game/main.c)
target_link_libraries(c_game PRIVATE Zonesmith::zonesmith_static)
add_test(NAME c_game COMMAND c_game ${CMAKE_CURRENT_SOURCE_DIR}/../c_game/level.zones)
