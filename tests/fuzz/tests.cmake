zonesmith_tests(fuzz FOLDERS fuzz)

# Built without libFuzzer too, so that the compiler and the linter see it.
zonesmith_unit(test_fuzz fuzz fuzz/entry/entry.cpp)
target_compile_definitions(test_fuzz PRIVATE FUZZ_TARGET="points")
