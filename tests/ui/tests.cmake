if(ZONESMITH_EDITOR)
    zonesmith_examples_for(${PROJECT_BINARY_DIR}/tests/bin)

    zonesmith_common_headers(widgets_tests LIBRARIES qt_test zonesmith_model Qt6::Widgets
        HEADERS ${common_to_tests} QDialog QMainWindow QPainter QPushButton QTreeView)

    add_library(test_widgets_main OBJECT)
    zonesmith_use_headers(test_widgets_main widgets_tests)
    zonesmith_sources(test_widgets_main support/widgets)
    target_link_libraries(test_widgets_main PUBLIC test_support ui_style)

    add_library(test_editor_driver STATIC)
    zonesmith_use_headers(test_editor_driver widgets_tests)
    zonesmith_sources(test_editor_driver support/editor)
    target_include_directories(test_editor_driver PUBLIC support/editor)
    target_link_libraries(test_editor_driver PUBLIC test_support ui_window)

    zonesmith_tests(panels WIDGETS LIBRARIES test_editor_driver
        FOLDERS ui/jobs ui/style ui/tools
                ui/panels ui/panels/inspector ui/panels/layers ui/panels/rules ui/panels/types ui/panels/walks)
    zonesmith_tests(window WIDGETS LIBRARIES test_editor_driver
        FOLDERS ui/document ui/canvas ui/window ui/window/commands ui/window/exports
                ui/window/maps ui/window/safety ui/manual ui/monkey)
    zonesmith_tests(project_window WIDGETS LIBRARIES test_editor_driver
        FOLDERS ui/clarity ui/doors ui/window/project ui/window/refactoring)
    add_dependencies(test_project_window zonesmith)

    add_executable(test_busy_editor)
    zonesmith_sources(test_busy_editor ui/window/safety/busy_editor)
    set_target_properties(test_busy_editor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    zonesmith_use_headers(test_busy_editor widgets_tests)
    target_link_libraries(test_busy_editor PRIVATE ui_window qt_test)
    add_dependencies(test_window test_busy_editor)
endif()
