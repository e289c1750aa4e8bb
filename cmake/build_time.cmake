# What keeps the build short, beside the units of targets.cmake.

# In a release build, optimises `target` only as far as `level`: 0, 1 or 2.
function(zonesmith_optimise target level)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
    endif()
    if(level EQUAL 1) # There GCC 12 takes each copy of an empty std::optional for a use of its value.
        target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-maybe-uninitialized>)
    endif()
endfunction()

# Of the copies of a template, a linker keeps the first. This puts the optimised ones of the layers that follow first.
function(zonesmith_link_first program)
    foreach(layer IN LISTS ARGN)
        target_sources(${program} PRIVATE $<TARGET_OBJECTS:${layer}>)
    endforeach()
endfunction()

# Compiles HEADERS once, with the settings of LIBRARIES, for `zonesmith_use_headers`. Those who use them must be
# optimised if OPTIMISE is above 0, and only then.
function(zonesmith_common_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "OPTIMISE" "HEADERS;LIBRARIES")
    if(NOT ZONESMITH_PRECOMPILE)
        return()
    endif()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/headers_${name}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "")
    add_library(headers_${name} OBJECT EXCLUDE_FROM_ALL ${source})
    zonesmith_settings(headers_${name})
    if(DEFINED arg_OPTIMISE)
        zonesmith_optimise(headers_${name} ${arg_OPTIMISE})
    endif()
    target_link_libraries(headers_${name} PRIVATE ${arg_LIBRARIES})
    set(headers algorithm array charconv cmath filesystem functional map memory numeric optional set span stdexcept
                string tuple unordered_map unordered_set variant vector ${arg_HEADERS})
    list(TRANSFORM headers REPLACE ".+" "<\\0>")
    target_precompile_headers(headers_${name} PRIVATE ${headers})
endfunction()

function(zonesmith_use_headers target name)
    if(ZONESMITH_PRECOMPILE)
        target_precompile_headers(${target} REUSE_FROM headers_${name})
        # The headers are compiled as for a library.
        target_compile_options(${target} PRIVATE -fPIC)
    endif()
endfunction()

# Makes the files that follow for `target`, without waiting for the libraries that it links.
function(zonesmith_generate_early target)
    add_custom_target(${target}_generated DEPENDS ${ARGN})
    add_dependencies(${target} ${target}_generated)
endfunction()
