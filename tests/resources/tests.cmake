# Each loader runs the shared cases in its own runtimes. play has scripts for the engines that Debian 12 lacks.
set(cases ${PROJECT_SOURCE_DIR}/tests/data/cases/runtime.json)
set(programs ${CMAKE_CURRENT_LIST_DIR}/engines)

add_test(NAME resources/cases/node COMMAND node ${programs}/js/cases.js ${cases})

foreach(lua IN ITEMS lua5.1 lua5.2 lua5.3 lua5.4 luajit)
    add_test(NAME resources/cases/${lua} COMMAND ${lua} ${programs}/lua/cases.lua ${cases})
endforeach()

add_test(NAME resources/cases/mcs
         COMMAND mcs -out:Cases.exe ${programs}/csharp/Cases.cs ${PROJECT_SOURCE_DIR}/resources/engines/Zonesmith.cs)
add_test(NAME resources/cases/mono COMMAND mono Cases.exe ${cases})
set_tests_properties(resources/cases/mcs PROPERTIES FIXTURES_SETUP csharp_cases)
set_tests_properties(resources/cases/mono PROPERTIES FIXTURES_REQUIRED csharp_cases)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_test(NAME resources/play/love COMMAND ${CMAKE_CURRENT_LIST_DIR}/play/love.sh $<TARGET_FILE:zonesmith-cli>
                                              ${CMAKE_CURRENT_BINARY_DIR}/play-love)
endif()
