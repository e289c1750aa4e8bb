find_package(box2d 2.4 REQUIRED)
zonesmith_tests(checks test_console_main box2d::box2d)
