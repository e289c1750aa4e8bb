zonesmith_tests(query test_console_main)

# A game written in C, linked to the shared library alone.
add_executable(test_c_game query/c_game/main.c)
set_target_properties(test_c_game PROPERTIES C_STANDARD 99 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(test_c_game PRIVATE zonesmith_shared)
add_test(NAME query/c_game COMMAND test_c_game ${PROJECT_SOURCE_DIR}/tests/query/c_game/level.zones)
