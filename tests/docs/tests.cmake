add_test(NAME docs/links COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_LIST_DIR}/links.cmake)
