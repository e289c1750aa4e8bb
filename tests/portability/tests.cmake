# cross.sh runs this. It is built here too, so that the compiler and the linter see it.
add_library(test_portable_answers OBJECT)
zonesmith_sources(test_portable_answers portability/game)
target_link_libraries(test_portable_answers PRIVATE zonesmith_static)

include(${CMAKE_CURRENT_LIST_DIR}/game/products/products.cmake)
