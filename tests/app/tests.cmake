# All that starts other programs to see what they do.
zonesmith_tests(programs FOLDERS app/cli release resources/engines support/harness)
add_dependencies(test_programs zonesmith-cli)
