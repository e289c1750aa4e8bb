find_package(benchmark REQUIRED)
find_package(Boost REQUIRED)
find_package(box2d REQUIRED)
find_package(GEOS 3.10 CONFIG REQUIRED)

add_executable(zonesmith-bench)
zonesmith_sources(zonesmith-bench ${CMAKE_CURRENT_SOURCE_DIR} peers)
target_include_directories(zonesmith-bench PRIVATE .)
target_link_libraries(zonesmith-bench PRIVATE
    zonesmith_core benchmark::benchmark Boost::headers box2d::box2d GEOS::geos_c)
target_compile_definitions(zonesmith-bench PRIVATE SHARED_DIR="${ZONESMITH_SHARED_DIR}")

if(ZONESMITH_EDITOR)
    add_executable(zonesmith-editor-bench main.cpp tables.cpp workloads.cpp)
    zonesmith_sources(zonesmith-editor-bench editor)
    target_include_directories(zonesmith-editor-bench PRIVATE .)
    zonesmith_link_first(zonesmith-editor-bench ${editor_layers_fastest_first})
    target_link_libraries(zonesmith-editor-bench PRIVATE ui_window benchmark::benchmark)
endif()

add_executable(zonesmith-bench-files)
zonesmith_sources(zonesmith-bench-files programs)
target_link_libraries(zonesmith-bench-files PRIVATE zonesmith_runtime)
