find_package(Threads REQUIRED)

# A layer sees only the headers of the layers that it links, so dependencies run one way.
function(zonesmith_ui_layer layer)
    add_library(ui_${layer} STATIC)
    zonesmith_source_tree(ui_${layer} ${layer})
    set_target_properties(ui_${layer} PROPERTIES AUTOMOC ON)
    target_include_directories(ui_${layer} PUBLIC ${source_folders})
    target_link_libraries(ui_${layer} PUBLIC ${ARGN})
    target_compile_definitions(ui_${layer} PUBLIC QT_NO_KEYWORDS)
endfunction()

zonesmith_ui_layer(jobs Qt6::Core Threads::Threads zonesmith_base)
zonesmith_ui_layer(style Qt6::Widgets Qt6::Svg ui_jobs)
zonesmith_ui_layer(document Qt6::Gui ui_jobs zonesmith_core)
zonesmith_ui_layer(canvas ui_document ui_style)
zonesmith_ui_layer(tools ui_canvas)
zonesmith_ui_layer(panels ui_canvas)
zonesmith_ui_layer(window ui_tools ui_panels)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(ui_style icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
target_compile_definitions(ui_window PRIVATE ZONESMITH_VERSION="${PROJECT_VERSION}")
target_compile_definitions(ui_window PRIVATE ZONESMITH_EXAMPLES="${examples_from_bin}")
