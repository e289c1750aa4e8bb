# The "programs" component: the editor and the command line, with their data and manual.
set(resources ${PROJECT_SOURCE_DIR}/resources)
set(manual_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/zonesmith)

function(install_man_page program)
    set(page ${PROJECT_SOURCE_DIR}/docs/man/${program}.1)
    set(packed ${PROJECT_BINARY_DIR}/${program}.1.gz)
    file(ARCHIVE_CREATE OUTPUT ${packed} PATHS ${page} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
    install(FILES ${packed} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT programs)
endfunction()

function(install_program program)
    # Libraries from outside the system's folders, such as another Qt, must still be found.
    set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${program} COMPONENT programs BUNDLE DESTINATION . COMPONENT programs)
    if(UNIX)
        install_man_page(${program})
    endif()
endfunction()

install_program(zonesmith-cli)
install(DIRECTORY ${resources}/engines ${resources}/examples ${resources}/schemas
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zonesmith COMPONENT programs)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${manual_dir} COMPONENT programs)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual_dir} COMPONENT programs
        PATTERN man EXCLUDE PATTERN *.sh EXCLUDE)

if(ZONESMITH_EDITOR)
    install_program(zonesmith)
endif()
if(ZONESMITH_EDITOR AND UNIX AND NOT APPLE)
    set(share ${CMAKE_INSTALL_DATAROOTDIR})
    install(FILES ${resources}/desktop/zonesmith.desktop DESTINATION ${share}/applications COMPONENT programs)
    install(FILES ${resources}/desktop/zonesmith.xml DESTINATION ${share}/mime/packages COMPONENT programs)
    install(FILES ${resources}/icons/app.svg RENAME zonesmith.svg DESTINATION ${share}/icons/hicolor/scalable/apps
            COMPONENT programs)
endif()
