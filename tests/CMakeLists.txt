find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# Optimising the tests' own code would cost far more time than it saves. What they test stays optimised.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

add_library(test_support STATIC)
zonesmith_sources(test_support support)
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC zonesmith_core Qt6::Test)
target_compile_definitions(test_support PUBLIC QT_NO_KEYWORDS)
set_source_files_properties(support/folders.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_property(SOURCE support/folders.cpp PROPERTY COMPILE_DEFINITIONS
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" SHARED_DIR="${ZONESMITH_SHARED_DIR}" BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_library(test_console_main OBJECT)
zonesmith_sources(test_console_main support/console)
target_link_libraries(test_console_main PUBLIC test_support)

# One program a folder, and one CTest test for each of its `*_test.cpp`. Libraries to link follow the folder.
function(zonesmith_tests folder)
    string(MAKE_C_IDENTIFIER test_${folder} target)
    add_executable(${target})
    zonesmith_sources(${target} ${folder})
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${target} PRIVATE ${ARGN} test_support)
    file(GLOB suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(file IN LISTS suites)
        cmake_path(GET file STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND ${target} ${suite})
        set_tests_properties(${folder}/${suite} PROPERTIES
            ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600 SKIP_RETURN_CODE 77)
    endforeach()
endfunction()

# Each area lists its own folders and libraries.
file(GLOB areas CONFIGURE_DEPENDS */tests.cmake)
foreach(area IN LISTS areas)
    include(${area})
endforeach()
