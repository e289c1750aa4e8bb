if(ZONESMITH_EDITOR)
    add_library(test_widgets_main OBJECT)
    zonesmith_sources(test_widgets_main support/widgets)
    target_link_libraries(test_widgets_main PUBLIC test_support ui_style)

    add_library(test_editor_driver STATIC)
    zonesmith_sources(test_editor_driver support/editor)
    target_include_directories(test_editor_driver PUBLIC support/editor)
    target_link_libraries(test_editor_driver PUBLIC test_support ui_window)

    zonesmith_tests(ui/panels test_widgets_main ui_panels)
    zonesmith_tests(ui/tools test_widgets_main test_editor_driver)
    zonesmith_tests(ui/window test_widgets_main test_editor_driver)
endif()
