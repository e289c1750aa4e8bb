# The build hides a layer's headers from those below it. This holds the way round that: a relative path.
cmake_minimum_required(VERSION 3.25)
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)
file(GLOB_RECURSE files RELATIVE ${root} ${root}/core/*.h ${root}/core/*.cpp ${root}/ui/*.h ${root}/ui/*.cpp
     ${root}/app/*.h ${root}/app/*.cpp)
if(NOT files)
    message(FATAL_ERROR "No sources were found in ${root}.")
endif()
foreach(file IN LISTS files)
    file(STRINGS ${root}/${file} includes REGEX "^#include .*\\.\\./")
    # Only a header of an enclosing folder of the same layer may be reached so.
    string(REGEX MATCH "^core/src/[^/]+/[^/]+/" is_in_a_subfolder ${file})
    foreach(line IN LISTS includes)
        if(NOT is_in_a_subfolder OR NOT line MATCHES "^#include \"\\.\\./[^/]+\"")
            message(SEND_ERROR "${file} reaches into another folder: ${line}")
        endif()
    endforeach()
endforeach()
