find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

zonesmith_tests(tiled test_console_main ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
