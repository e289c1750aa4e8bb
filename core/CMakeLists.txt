include(GNUInstallDirs)
include(../cmake/checks.cmake)
include(../cmake/embed.cmake)
include(../cmake/layers.cmake)

if(ZONESMITH_SIMDJSON_DIR)
    add_library(zonesmith_simdjson OBJECT ${ZONESMITH_SIMDJSON_DIR}/simdjson.cpp)
    target_include_directories(zonesmith_simdjson SYSTEM PUBLIC ${ZONESMITH_SIMDJSON_DIR})
    set_target_properties(zonesmith_simdjson PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    set(simdjson $<BUILD_INTERFACE:zonesmith_simdjson>)
else()
    find_package(simdjson REQUIRED)
    set(simdjson simdjson::simdjson)
endif()

zonesmith_common_headers(core)

zonesmith_layer(base)
target_link_libraries(zonesmith_base PUBLIC ${simdjson})
zonesmith_includes_windows_h(src/base/windows_files.cpp src/base/windows_paths.cpp)
zonesmith_layer(geometry ON base)
zonesmith_layer(model ON geometry)
zonesmith_layer(runtime ON model HEADERS zonesmith/game.h zonesmith/zonesmith.h zonesmith/zonesmith_triggers.h)

# The headers at the paths of 0.1, and what only they declare. No layer sees them.
add_library(zonesmith_released STATIC)
zonesmith_sources(zonesmith_released src/released)
zonesmith_use_headers(zonesmith_released core)
target_include_directories(zonesmith_released PRIVATE include)

# The game library: all that answers queries. It needs neither Qt nor GEOS.
add_library(zonesmith_static STATIC)
get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
    add_library(zonesmith_shared SHARED)
else() # As on the web. A game's CMake files then need no change.
    add_library(zonesmith_shared STATIC)
endif()
foreach(layer base geometry model runtime released)
    target_sources(zonesmith_static PRIVATE $<TARGET_OBJECTS:zonesmith_${layer}>)
    if(WIN32) # Objects made for a DLL would make every program that links them export the same names.
        zonesmith_source_tree(zonesmith_shared src/${layer})
    else()
        target_sources(zonesmith_shared PRIVATE $<TARGET_OBJECTS:zonesmith_${layer}>)
    endif()
endforeach()
foreach(target base geometry model runtime released shared)
    set_target_properties(zonesmith_${target} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT MSVC)
        # Games often build with -ffast-math, which would undo exact arithmetic.
        target_compile_options(zonesmith_${target} PRIVATE "SHELL:-fno-fast-math -ffp-contract=off")
    endif()
endforeach()
foreach(library zonesmith_static zonesmith_shared)
    target_link_libraries(${library} PRIVATE ${simdjson})
    target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                                 $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_compile_features(${library} PUBLIC cxx_std_20)
    set_target_properties(${library} PROPERTIES LINKER_LANGUAGE CXX)
endforeach()
set_target_properties(zonesmith_shared PROPERTIES
    OUTPUT_NAME zonesmith
    EXPORT_NAME zonesmith
    VERSION ${PROJECT_VERSION}
    SOVERSION 0.1 # Kept, so that C programs and bindings built for 0.1 still load it.
    DEFINE_SYMBOL ZONESMITH_BUILDING_DLL)
if(MSVC) # It warns of each standard type in an exported class.
    target_compile_options(zonesmith_shared PRIVATE /wd4251 /wd4275)
elseif(MINGW) # The DLL carries its own C++ runtime, so that a game ships one file.
    target_link_options(zonesmith_shared PRIVATE -static)
elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    target_link_options(zonesmith_shared PRIVATE "LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map")
    set_target_properties(zonesmith_shared PROPERTIES LINK_DEPENDS ${PROJECT_SOURCE_DIR}/cmake/exports.map)
endif()
zonesmith_describe_for_windows(zonesmith_shared "Zonesmith game library")
if(has_shared_libraries AND NOT WIN32) # Elsewhere the other library, or its import library, has this name.
    set_target_properties(zonesmith_static PROPERTIES OUTPUT_NAME zonesmith)
endif()
add_library(Zonesmith::zonesmith ALIAS zonesmith_shared)
add_library(Zonesmith::zonesmith_static ALIAS zonesmith_static)

if(ZONESMITH_LIBRARY_ONLY)
    return()
endif()

# What only the editor and the command line need.
find_package(FastFloat REQUIRED)
find_package(GEOS 3.10 CONFIG REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
find_package(Threads REQUIRED)

zonesmith_layer(authoring ON runtime OPTIMISE 1)
target_link_libraries(zonesmith_authoring PRIVATE GEOS::geos_c FastFloat::fast_float)

zonesmith_layer(maps ON authoring OPTIMISE 1)
target_link_libraries(zonesmith_maps PRIVATE pugixml::pugixml ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)

zonesmith_layer(project ON maps OPTIMISE 1)
target_link_libraries(zonesmith_project PRIVATE Threads::Threads)

zonesmith_layer(routes ON project OPTIMISE 2)
zonesmith_layer(play ON routes OPTIMISE 2)
zonesmith_layer(checks ON play OPTIMISE 1)
zonesmith_list_checks(src/checks/catalogue)

zonesmith_layer(exporting ON checks OPTIMISE 1)
file(GLOB loaders CONFIGURE_DEPENDS ../resources/engines/[Zz]onesmith.*)
zonesmith_embed(zonesmith_exporting embedded_loaders.inc ${loaders})

add_library(zonesmith_core ALIAS zonesmith_exporting)

set(layers runtime model geometry base routes play checks maps project authoring exporting)
list(TRANSFORM layers PREPEND zonesmith_)
set(core_layers_fastest_first ${layers} PARENT_SCOPE)
