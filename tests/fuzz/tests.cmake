zonesmith_tests(fuzz test_console_main)

# Built without libFuzzer too, so that the compiler and the linter see it.
zonesmith_sources(test_fuzz fuzz/entry)
target_compile_definitions(test_fuzz PRIVATE FUZZ_TARGET="points")
