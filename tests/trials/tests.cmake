# Brute force is slow without optimisation, which the other tests go without.
add_executable(play_trials)
zonesmith_sources(play_trials trials)
target_link_libraries(play_trials PRIVATE zonesmith_play)
target_compile_options(play_trials PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O2>)
set_target_properties(play_trials PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
add_test(NAME trials/player_routes COMMAND play_trials 0 100)
set_tests_properties(trials/player_routes PROPERTIES TIMEOUT 600)
