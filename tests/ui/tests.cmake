if(ZONESMITH_EDITOR)
    zonesmith_examples_for(${PROJECT_BINARY_DIR}/tests/bin)

    add_library(test_widgets_main OBJECT)
    zonesmith_sources(test_widgets_main support/widgets)
    target_link_libraries(test_widgets_main PUBLIC test_support ui_style)

    add_library(test_editor_driver STATIC)
    zonesmith_sources(test_editor_driver support/editor)
    target_include_directories(test_editor_driver PUBLIC support/editor)
    target_link_libraries(test_editor_driver PUBLIC test_support ui_window)

    zonesmith_tests(ui/panels test_widgets_main ui_panels)
    foreach(folder tools panels/layers panels/rules panels/types panels/walks window window/commands window/maps
            window/safety manual monkey)
        zonesmith_tests(ui/${folder} test_widgets_main test_editor_driver)
    endforeach()

    add_executable(test_busy_editor)
    zonesmith_sources(test_busy_editor ui/window/safety/busy_editor)
    set_target_properties(test_busy_editor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(test_busy_editor PRIVATE ui_window)
    add_dependencies(test_ui_window_safety test_busy_editor)
endif()
