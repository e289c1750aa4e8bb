# What Windows and macOS want of a program beside its code.
if(WIN32)
    enable_language(RC)
endif()

# Keeps that header's macros from the rest of the units of the files that follow.
function(zonesmith_includes_windows_h)
    if(WIN32)
        set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endfunction()

# Version information, and for a program the icon and the manifest.
function(zonesmith_describe_for_windows target description)
    if(NOT WIN32)
        return()
    endif()
    get_target_property(type ${target} TYPE)
    string(COMPARE EQUAL ${type} EXECUTABLE IS_PROGRAM)
    set(folder ${PROJECT_SOURCE_DIR}/packaging/windows)
    configure_file(${folder}/details.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    if(MSVC AND IS_PROGRAM)
        target_link_options(${target} PRIVATE /MANIFEST:NO)
    endif()
endfunction()

# Makes the editor Zonesmith.app, with its examples and its icon inside.
function(zonesmith_bundle_for_macos target)
    if(NOT APPLE)
        return()
    endif()
    set(folder ${PROJECT_SOURCE_DIR}/packaging/macos)
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME Zonesmith MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST ${folder}/Info.plist.in)
    configure_file(${folder}/zonesmith.icns ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/Zonesmith.app/Contents/Resources/zonesmith.icns COPYONLY)
endfunction()
