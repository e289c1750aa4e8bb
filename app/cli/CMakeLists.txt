# The command line: wiring only.
find_package(CLI11 2.1 REQUIRED)
find_package(pugixml REQUIRED)

add_library(cli_commands OBJECT)
zonesmith_sources(cli_commands .)
zonesmith_optimise(cli_commands 0)
target_link_libraries(cli_commands PUBLIC zonesmith_core CLI11::CLI11 pugixml::pugixml)
target_compile_definitions(cli_commands PRIVATE ZONESMITH_VERSION="${PROJECT_VERSION}")

add_executable(zonesmith-cli)
zonesmith_link_first(zonesmith-cli ${core_layers_fastest_first})
target_link_libraries(zonesmith-cli PRIVATE cli_commands)
