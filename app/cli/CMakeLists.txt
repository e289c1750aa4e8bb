# The command line: wiring only.
find_package(CLI11 2.1 REQUIRED)
find_package(pugixml REQUIRED)

add_executable(zonesmith-cli)
zonesmith_sources(zonesmith-cli .)
target_link_libraries(zonesmith-cli PRIVATE zonesmith_core CLI11::CLI11 pugixml::pugixml)
target_compile_definitions(zonesmith-cli PRIVATE ZONESMITH_VERSION="${PROJECT_VERSION}")
