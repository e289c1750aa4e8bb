add_executable(zonesmith WIN32)
zonesmith_sources(zonesmith .)
target_link_libraries(zonesmith PRIVATE ui_window)
target_compile_definitions(zonesmith PRIVATE ZONESMITH_VERSION="${PROJECT_VERSION}")
