zonesmith_tests(cli test_console_main)
add_dependencies(test_cli zonesmith-cli)
