# Builds one of the starts of docs/games/library.md, and checks what it prints.
function(add_start target source)
    add_executable(${target} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${source})
    add_test(NAME ${target} COMMAND ${target} WORKING_DIRECTORY ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    set_tests_properties(${target} PROPERTIES PASS_REGULAR_EXPRESSION "^in Pond\nenter Pond\nexit Pond\n$")
endfunction()
