# The editor looks for its examples at this path from its own folder, so an installation can be moved.
include(GNUInstallDirs)
if(APPLE)
    set(examples_from_bin ../Resources/examples)
    set(editor_folder ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/Zonesmith.app/Contents/MacOS)
else()
    file(RELATIVE_PATH examples_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/zonesmith/examples)
    set(editor_folder ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endif()

# Puts them there for the programs that are built in `folder`.
function(zonesmith_examples_for folder)
    set(originals ${PROJECT_SOURCE_DIR}/resources/examples)
    file(GLOB_RECURSE examples CONFIGURE_DEPENDS RELATIVE ${originals} ${originals}/*)
    cmake_path(SET copies NORMALIZE ${folder}/${examples_from_bin})
    foreach(example IN LISTS examples)
        configure_file(${originals}/${example} ${copies}/${example} COPYONLY)
    endforeach()
endfunction()
