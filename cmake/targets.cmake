# Gives `target` the project's compiler settings.
function(zonesmith_settings target)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${ZONESMITH_WARNINGS_AS_ERRORS})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:precise /permissive- /bigobj)
    else()
        # Without contraction every machine rounds alike, and the exact predicates' error terms stay exact.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                                 -ffp-contract=off)
    endif()
    if(MINGW)
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj) # A large unit has too many sections otherwise.
        # GCC relies on which registers its copy of an inline function spares, though the linker may keep another copy.
        target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-ipa-ra>)
    endif()
    # Left alone, GCC spends up to a third of its time on a large unit in collecting its garbage.
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=1000000>)
endfunction()

# Adds the files that follow to `target`, to be compiled with the others of that `unit`.
function(zonesmith_unit target unit)
    zonesmith_settings(${target})
    target_sources(${target} PRIVATE ${ARGN})
    string(MAKE_C_IDENTIFIER ${unit} group)
    set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${group})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ZONESMITH_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Adds each folder that follows as a unit.
function(zonesmith_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        zonesmith_unit(${target} ${folder} ${sources})
    endforeach()
endfunction()

# Adds `folder` and all within it as one unit: each further unit would compile the same templates again.
function(zonesmith_source_tree target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    zonesmith_unit(${target} ${folder} ${sources})
endfunction()
