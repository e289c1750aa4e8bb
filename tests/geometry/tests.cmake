find_library(GMP_LIBRARY gmp REQUIRED)
find_path(GMP_INCLUDE_DIR gmpxx.h REQUIRED)

zonesmith_tests(geometry test_console_main ${GMP_LIBRARY})
target_include_directories(test_geometry SYSTEM PRIVATE ${GMP_INCLUDE_DIR})
