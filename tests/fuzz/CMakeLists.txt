# The libFuzzer programs, for ZONESMITH_FUZZ. An ordinary test build reads tests.cmake instead.
add_library(fuzz_readers STATIC readers.cpp scratch_folder.cpp)
target_include_directories(fuzz_readers PRIVATE ../support)
target_link_libraries(fuzz_readers PUBLIC zonesmith_core)

foreach(target level game project tiled-xml tiled-json ldtk points aseprite terrain merge)
    add_executable(fuzz-${target} entry/entry.cpp)
    target_compile_definitions(fuzz-${target} PRIVATE FUZZ_TARGET="${target}")
    target_link_libraries(fuzz-${target} PRIVATE fuzz_readers)
    target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
endforeach()
