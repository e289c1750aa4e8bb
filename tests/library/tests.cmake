find_package(Threads REQUIRED)
zonesmith_tests(library FOLDERS library LIBRARIES Threads::Threads)

# A game written in C, linked to the shared library alone.
add_executable(test_c_game library/c_game/main.c)
set_target_properties(test_c_game PROPERTIES C_STANDARD 99 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(test_c_game PRIVATE Zonesmith::zonesmith)
add_test(NAME library/c_game COMMAND test_c_game ${CMAKE_CURRENT_LIST_DIR}/c_game/level.zones)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_test(NAME library/exports COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:zonesmith_shared>
                                          -P ${CMAKE_CURRENT_LIST_DIR}/exports.cmake)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Configuring is enough: it is there that two libraries of one name clash.
    add_test(NAME library/without_shared_libraries
             COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} -B ${CMAKE_CURRENT_BINARY_DIR}/outside/static_only --fresh
                     -G ${CMAKE_GENERATOR} -DZONESMITH_LIBRARY_ONLY=ON -Werror=dev
                     -DCMAKE_PROJECT_INCLUDE=${CMAKE_CURRENT_LIST_DIR}/without_shared_libraries.cmake)
endif()

set(outside_projects subdirectory)
if(ZONESMITH_INSTALL)
    list(APPEND outside_projects installed)
endif()
foreach(outside IN LISTS outside_projects)
    add_test(NAME library/${outside}
             COMMAND ${CMAKE_COMMAND} -DPROJECT=${outside} -DZONESMITH_BUILD=${PROJECT_BINARY_DIR} -DCONFIG=$<CONFIG>
                     -DLIBDIR=${CMAKE_INSTALL_LIBDIR} -DGENERATOR=${CMAKE_GENERATOR} -DCC=${CMAKE_C_COMPILER}
                     -DCXX=${CMAKE_CXX_COMPILER} -P ${CMAKE_CURRENT_LIST_DIR}/build_outside.cmake)
endforeach()
