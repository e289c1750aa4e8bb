find_library(GMP_LIBRARY gmp REQUIRED)
find_path(GMP_INCLUDE_DIR gmpxx.h REQUIRED)
find_package(box2d 2.4 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

zonesmith_tests(core FOLDERS core/base core/geometry core/model core/runtime LIBRARIES ${GMP_LIBRARY})
target_include_directories(test_core SYSTEM PRIVATE ${GMP_INCLUDE_DIR})

zonesmith_tests(authoring FOLDERS core/authoring/edits core/authoring/merging core/authoring/points core/authoring/shaping)

zonesmith_tests(maps FOLDERS core/maps/aseprite core/maps/ldtk core/maps/rules core/maps/syncing core/maps/terrain core/maps/tiled
    LIBRARIES ZLIB::ZLIB $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)

zonesmith_tests(checks FOLDERS core/routes core/checks core/exporting LIBRARIES box2d::box2d)
add_dependencies(test_checks zonesmith-cli)

zonesmith_tests(games FOLDERS core/project core/project/layout core/project/renaming core/play)
add_dependencies(test_games zonesmith-cli)

add_test(NAME core/layers COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_LIST_DIR}/private_includes.cmake)
