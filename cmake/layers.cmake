# A layer of core: the sources under src/LAYER, and the headers under include/zonesmith/LAYER and in HEADERS.
# It sees the headers of the layer that it is built ON, and of those below that, and no others.
function(zonesmith_layer layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "ON" "HEADERS")
    set(target zonesmith_${layer})
    add_library(${target} STATIC)
    zonesmith_source_tree(${target} src/${layer})
    if(arg_ON)
        target_link_libraries(${target} PUBLIC zonesmith_${arg_ON})
    endif()

    # Games need all headers under one root, so each layer gets a root of its own that leads only to its headers.
    set(root ${CMAKE_CURRENT_SOURCE_DIR}/include)
    set(own_root ${CMAKE_CURRENT_BINARY_DIR}/layers/${layer})
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${root} ${root}/zonesmith/${layer}/*.h)
    foreach(header IN LISTS headers arg_HEADERS)
        file(CONFIGURE OUTPUT ${own_root}/${header} CONTENT "#include \"@root@/@header@\"\n" @ONLY)
        target_sources(${target} PRIVATE ${root}/${header})
    endforeach()
    target_include_directories(${target} PUBLIC ${own_root})
endfunction()
