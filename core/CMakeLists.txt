# The game library: all that answers queries. It needs neither Qt nor GEOS.
add_library(zonesmith_objects OBJECT)
zonesmith_sources(zonesmith_objects src/geometry src/query src/query/point_index src/format src/level)
target_include_directories(zonesmith_objects PUBLIC include)
if(NOT PROJECT_IS_TOP_LEVEL AND NOT MSVC)
    # Games often build with -ffast-math, which would undo exact arithmetic.
    target_compile_options(zonesmith_objects PRIVATE "SHELL:-fno-fast-math -ffp-contract=off")
endif()

if(ZONESMITH_SIMDJSON_DIR)
    add_library(zonesmith_simdjson OBJECT ${ZONESMITH_SIMDJSON_DIR}/simdjson.cpp)
    target_include_directories(zonesmith_simdjson SYSTEM PUBLIC ${ZONESMITH_SIMDJSON_DIR})
    set(simdjson $<BUILD_INTERFACE:zonesmith_simdjson>)
else()
    find_package(simdjson REQUIRED)
    set(simdjson simdjson::simdjson)
endif()
target_link_libraries(zonesmith_objects PRIVATE ${simdjson})

include(GNUInstallDirs)
add_library(zonesmith_static STATIC)
add_library(zonesmith_shared SHARED)
foreach(library zonesmith_static zonesmith_shared)
    target_link_libraries(${library} PRIVATE $<BUILD_INTERFACE:zonesmith_objects> ${simdjson})
    target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                                 $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_compile_features(${library} PUBLIC cxx_std_20)
endforeach()
set_target_properties(zonesmith_shared PROPERTIES
    OUTPUT_NAME zonesmith
    EXPORT_NAME zonesmith
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    WINDOWS_EXPORT_ALL_SYMBOLS ON)
if(NOT WIN32) # There the DLL's import library has this name.
    set_target_properties(zonesmith_static PROPERTIES OUTPUT_NAME zonesmith)
endif()
add_library(Zonesmith::zonesmith ALIAS zonesmith_shared)
add_library(Zonesmith::zonesmith_static ALIAS zonesmith_static)

if(ZONESMITH_LIBRARY_ONLY)
    return()
endif()

# What only the editor and the command line need.
find_package(GEOS 3.10 CONFIG REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
add_library(zonesmith_authoring STATIC)
zonesmith_sources(zonesmith_authoring src/import src/import/tiled src/import/ldtk src/import/syncing)
target_link_libraries(zonesmith_authoring PRIVATE pugixml::pugixml ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
zonesmith_sources(zonesmith_authoring src/edits src/checks src/checks/rules src/shaping src/tracing src/points)
target_link_libraries(zonesmith_authoring PUBLIC zonesmith_static PRIVATE GEOS::geos_c)

zonesmith_sources(zonesmith_authoring src/exporting src/merging)
include(${CMAKE_CURRENT_LIST_DIR}/../cmake/embed.cmake)
file(GLOB loaders CONFIGURE_DEPENDS ../resources/engines/[Zz]onesmith.*)
zonesmith_embed(zonesmith_authoring embedded_loaders.inc ${loaders})
