cmake_minimum_required(VERSION 3.25)
project(Zonesmith VERSION 0.1.0 DESCRIPTION "Draw, check and export trigger zones for games" LANGUAGES C CXX)

option(ZONESMITH_EDITOR "Build the editor, which needs Qt" ${PROJECT_IS_TOP_LEVEL})
option(ZONESMITH_TESTS "Build the tests, which need Qt Test" OFF)
option(ZONESMITH_BENCHMARKS "Build the benchmarks, which need Google Benchmark, Boost and Box2D" OFF)
option(ZONESMITH_FUZZ "Build the fuzzers, which need Clang, and sanitize everything" OFF)
option(ZONESMITH_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)
option(ZONESMITH_UNITY "Compile each folder as one unit, which is several times faster" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

include(cmake/targets.cmake)

if(ZONESMITH_FUZZ)
    if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
        message(FATAL_ERROR "ZONESMITH_FUZZ needs Clang.")
    endif()
    add_compile_options(-O1 -gline-tables-only -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS
                        -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
    add_subdirectory(tests/fuzz)
endif()

add_subdirectory(core)
add_subdirectory(app/cli)

if(ZONESMITH_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
    add_subdirectory(ui)
    add_subdirectory(app/editor)
endif()

if(ZONESMITH_BENCHMARKS)
    add_subdirectory(tests/bench)
endif()

if(ZONESMITH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
