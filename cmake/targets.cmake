# Gives `target` the project's compiler settings and every source in the folders that follow.
function(zonesmith_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${ZONESMITH_UNITY}
        UNITY_BUILD_MODE GROUP
        COMPILE_WARNING_AS_ERROR ${ZONESMITH_WARNINGS_AS_ERRORS})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:precise /permissive- /bigobj)
    else()
        # Without contraction every machine rounds alike, and the exact predicates' error terms stay exact.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                                 -ffp-contract=off)
    endif()
endfunction()

# The same for `folder` and every folder within it. Leaves their paths in `source_folders`.
function(zonesmith_source_tree target folder)
    file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    list(TRANSFORM folders REPLACE "/[^/]*$" "")
    list(REMOVE_DUPLICATES folders)
    zonesmith_sources(${target} ${folders})
    set(source_folders ${folders} PARENT_SCOPE)
endfunction()
