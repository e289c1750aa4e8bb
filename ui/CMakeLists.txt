find_package(Threads REQUIRED)

add_library(qt_core INTERFACE)
target_link_libraries(qt_core INTERFACE Qt6::Core)
target_compile_definitions(qt_core INTERFACE QT_NO_KEYWORDS)

zonesmith_common_headers(drawing LIBRARIES qt_core Qt6::Gui HEADERS QCoreApplication QFileInfo QPainter QTimer)
zonesmith_common_headers(widgets OPTIMISE 0 LIBRARIES qt_core Qt6::Widgets HEADERS QApplication QDialog QPainter QTreeView)

# A layer sees only the headers of the layers that it is built ON, so dependencies run one way.
function(zonesmith_ui_layer layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "OPTIMISE;HEADERS" "ON")
    set(target ui_${layer})
    add_library(${target} STATIC)
    zonesmith_source_tree(${target} ${layer})
    target_link_libraries(${target} PUBLIC ${arg_ON})
    zonesmith_optimise(${target} ${arg_OPTIMISE})
    if(arg_HEADERS)
        zonesmith_use_headers(${target} ${arg_HEADERS})
    endif()

    # AUTOMOC would read all that each header includes, and make one more unit.
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${layer}/*.h)
    qt6_wrap_cpp(meta_objects ${headers} OPTIONS --no-notes)
    zonesmith_generate_early(${target} ${meta_objects})
    zonesmith_unit(${target} ${layer} ${meta_objects})

    list(TRANSFORM headers REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
    target_include_directories(${target} PUBLIC ${folders})
endfunction()

zonesmith_ui_layer(jobs OPTIMISE 0 ON qt_core Threads::Threads zonesmith_base)
zonesmith_ui_layer(style OPTIMISE 0 HEADERS widgets ON ui_jobs Qt6::Widgets Qt6::Svg)
zonesmith_ui_layer(document OPTIMISE 1 HEADERS drawing ON ui_jobs Qt6::Gui zonesmith_core)
zonesmith_ui_layer(canvas OPTIMISE 2 HEADERS drawing ON ui_document ui_style)
zonesmith_ui_layer(tools OPTIMISE 1 HEADERS drawing ON ui_canvas)
zonesmith_ui_layer(panels OPTIMISE 1 HEADERS drawing ON ui_canvas)
zonesmith_ui_layer(window OPTIMISE 0 HEADERS widgets ON ui_tools ui_panels)
set(editor_layers_fastest_first ${core_layers_fastest_first} ui_canvas ui_document ui_tools ui_panels PARENT_SCOPE)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(ui_style icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
target_compile_definitions(ui_window PRIVATE ZONESMITH_VERSION="${PROJECT_VERSION}")
target_compile_definitions(ui_window PRIVATE ZONESMITH_EXAMPLES="${examples_from_bin}")
