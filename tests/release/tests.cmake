# Not one unit: each name must come from the header before it.
add_executable(test_released_headers)
zonesmith_sources(test_released_headers release/headers)
set_target_properties(test_released_headers PROPERTIES
    UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(test_released_headers PRIVATE Zonesmith::zonesmith)
add_test(NAME release/headers COMMAND test_released_headers)
