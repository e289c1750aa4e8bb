# Fails if the shared library LIBRARY exports a name that no installed header declares. NM lists them.
cmake_minimum_required(VERSION 3.25)
set(root ${CMAKE_CURRENT_LIST_DIR}/../..)
include(${root}/cmake/installed_headers.cmake)

set(code "")
foreach(header IN LISTS installed_headers)
    file(READ ${root}/core/include/zonesmith/${header} text)
    string(REGEX REPLACE "//[^\n]*" "" text "${text}")
    string(APPEND code "${text}")
endforeach()

execute_process(COMMAND ${NM} --dynamic --defined-only --demangle ${LIBRARY}
                OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "\\[abi:[a-z0-9]+\\]" "" listing "${listing}")
string(REGEX MATCHALL "[^\n]+" symbols "${listing}")
list(TRANSFORM symbols REPLACE "^[0-9a-f]+ . " "")
if(NOT zs_query IN_LIST symbols)
    message(FATAL_ERROR "zs_query is not among the exports:\n${listing}")
endif()

foreach(symbol IN LISTS symbols)
    set(declaration "")
    string(REGEX REPLACE "^(vtable|typeinfo|typeinfo name) for (.*)" "\\2::table(" name "${symbol}")
    if(name MATCHES "^(zonesmith::)?([A-Za-z0-9_]+)(\\(.*)?$")
        set(declaration "\n[^ \n][^\n(]*[ \n]${CMAKE_MATCH_2}\\(")
    elseif(name MATCHES "^zonesmith::([A-Za-z0-9]+)::[^:(]+(\\(|$)")
        # A class that is defined there has all its members declared there.
        set(declaration "\n(class|struct) ([^\n]* )?${CMAKE_MATCH_1} [:{]")
    endif()
    if(NOT declaration OR NOT code MATCHES "${declaration}")
        message(SEND_ERROR "No installed header declares ${symbol}")
    endif()
endforeach()
