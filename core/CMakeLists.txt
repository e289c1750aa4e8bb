find_package(simdjson REQUIRED)
find_package(GEOS 3.10 CONFIG REQUIRED)

# The game library: all that answers queries. It needs neither Qt nor GEOS.
add_library(zonesmith_objects OBJECT)
zonesmith_sources(zonesmith_objects src/geometry src/query src/format src/level)
target_include_directories(zonesmith_objects PUBLIC include)
target_link_libraries(zonesmith_objects PRIVATE simdjson::simdjson)

add_library(zonesmith_static STATIC)
add_library(zonesmith_shared SHARED)
foreach(library zonesmith_static zonesmith_shared)
    target_link_libraries(${library} PRIVATE zonesmith_objects)
    target_include_directories(${library} PUBLIC include)
    target_compile_features(${library} PUBLIC cxx_std_20)
endforeach()
set_target_properties(zonesmith_shared PROPERTIES OUTPUT_NAME zonesmith WINDOWS_EXPORT_ALL_SYMBOLS ON)

# What only the editor and the command line need.
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
add_library(zonesmith_authoring STATIC)
zonesmith_sources(zonesmith_authoring src/import src/import/tiled src/import/ldtk)
target_link_libraries(zonesmith_authoring PRIVATE pugixml::pugixml ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
zonesmith_sources(zonesmith_authoring src/edits src/checks src/checks/rules src/shaping src/tracing src/points)
target_link_libraries(zonesmith_authoring PUBLIC zonesmith_static PRIVATE GEOS::geos_c)
