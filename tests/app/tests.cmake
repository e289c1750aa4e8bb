zonesmith_tests(app/cli test_console_main)
add_dependencies(test_app_cli zonesmith-cli)
