# The command line: wiring only.
find_package(CLI11 2.1 REQUIRED)
find_package(pugixml REQUIRED)

add_library(cli_commands OBJECT)
zonesmith_sources(cli_commands .)
zonesmith_includes_windows_h(streams.cpp)
zonesmith_optimise(cli_commands 0)
target_link_libraries(cli_commands PUBLIC zonesmith_core CLI11::CLI11 pugixml::pugixml)
target_compile_definitions(cli_commands PRIVATE ZONESMITH_VERSION="${PROJECT_VERSION}")

add_executable(zonesmith-cli)
zonesmith_link_first(zonesmith-cli ${core_layers_fastest_first})
target_link_libraries(zonesmith-cli PRIVATE cli_commands)
zonesmith_describe_for_windows(zonesmith-cli "Zonesmith command line")
if(MINGW) # Windows' shells leave `*.zones` to the program, and this has the C runtime expand it.
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=CRT_glob.o OUTPUT_VARIABLE wildcards
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
    target_link_libraries(zonesmith-cli PRIVATE ${wildcards})
endif()
