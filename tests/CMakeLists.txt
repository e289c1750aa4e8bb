find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# Optimising the tests' own code would cost far more time than it saves. What they test stays optimised.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)

add_library(qt_test INTERFACE)
target_link_libraries(qt_test INTERFACE Qt6::Test)
target_compile_definitions(qt_test INTERFACE QT_NO_KEYWORDS)
set(common_to_tests random sstream QDir QProcess QTemporaryDir QTest zonesmith/model/change.h zonesmith/model/level_index.h)
zonesmith_common_headers(console_tests LIBRARIES qt_test zonesmith_model HEADERS ${common_to_tests})

add_library(test_support STATIC)
zonesmith_use_headers(test_support console_tests)
zonesmith_sources(test_support support)
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC zonesmith_core qt_test)
set_source_files_properties(support/folders.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_property(SOURCE support/folders.cpp PROPERTY COMPILE_DEFINITIONS
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" SHARED_DIR="${ZONESMITH_SHARED_DIR}" BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    EDITOR_DIR="${editor_folder}")

add_library(test_console_main OBJECT)
zonesmith_sources(test_console_main support/console)
zonesmith_use_headers(test_console_main console_tests)
target_link_libraries(test_console_main PUBLIC test_support)

# One program, test_NAME, of the FOLDERS, and one CTest test for each of their `*_test.cpp`.
# Each program costs seconds to compile before its first test, so there are few.
function(zonesmith_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "" "FOLDERS;LIBRARIES")
    set(target test_${name})
    set(kind console)
    if(arg_WIDGETS)
        set(kind widgets)
    endif()
    add_executable(${target})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${target} PRIVATE test_${kind}_main ${arg_LIBRARIES} test_support)
    zonesmith_use_headers(${target} ${kind}_tests)
    set(generated ${CMAKE_CURRENT_BINARY_DIR}/moc/${name})
    target_include_directories(${target} PRIVATE ${generated})

    set(meta_objects "")
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        zonesmith_unit(${target} ${name} ${sources})
        list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
        foreach(file IN LISTS sources)
            cmake_path(GET file STEM suite)
            # AUTOMOC would read all that a suite includes. This knows no macros, so no test may stand within an #if.
            qt6_generate_moc(${file} ${generated}/${suite}.moc)
            list(APPEND meta_objects ${generated}/${suite}.moc)
            add_test(NAME ${folder}/${suite} COMMAND ${target} ${suite})
            set_tests_properties(${folder}/${suite} PROPERTIES
                ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600 SKIP_RETURN_CODE 77 LABELS ${target})
        endforeach()
    endforeach()
    zonesmith_generate_early(${target} ${meta_objects})
endfunction()

# Each area lists its own programs.
file(GLOB areas CONFIGURE_DEPENDS */tests.cmake)
foreach(area IN LISTS areas)
    include(${area})
endforeach()
