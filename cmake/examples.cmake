# The editor looks for its examples at this path from its own folder, so an installation can be moved.
include(GNUInstallDirs)
file(RELATIVE_PATH examples_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/zonesmith/examples)

# Puts them there for the programs that are built in `folder`.
function(zonesmith_examples_for folder)
    set(originals ${PROJECT_SOURCE_DIR}/resources/examples)
    file(GLOB_RECURSE examples CONFIGURE_DEPENDS RELATIVE ${originals} ${originals}/*)
    cmake_path(SET copies NORMALIZE ${folder}/${examples_from_bin})
    foreach(example IN LISTS examples)
        configure_file(${originals}/${example} ${copies}/${example} COPYONLY)
    endforeach()
endfunction()
