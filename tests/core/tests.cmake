find_library(GMP_LIBRARY gmp REQUIRED)
find_path(GMP_INCLUDE_DIR gmpxx.h REQUIRED)
find_package(box2d 2.4 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

foreach(folder base geometry model runtime authoring/edits authoring/merging authoring/points authoring/shaping
        maps/ldtk maps/syncing maps/tiled routes checks exporting)
    zonesmith_tests(core/${folder} test_console_main)
endforeach()

foreach(program test_core_geometry test_core_runtime)
    target_link_libraries(${program} PRIVATE ${GMP_LIBRARY})
    target_include_directories(${program} SYSTEM PRIVATE ${GMP_INCLUDE_DIR})
endforeach()
target_link_libraries(test_core_checks PRIVATE box2d::box2d)
target_link_libraries(test_core_maps_tiled PRIVATE ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
add_dependencies(test_core_exporting zonesmith-cli)

add_test(NAME core/layers COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_LIST_DIR}/private_includes.cmake)
