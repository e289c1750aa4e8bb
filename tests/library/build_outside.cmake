# Builds the game in the folder PROJECT as its makers would, unoptimised, and runs its tests.
cmake_minimum_required(VERSION 3.25)

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(work ${ZONESMITH_BUILD}/tests/outside/${PROJECT})
set(options -DCMAKE_C_COMPILER=${CC} -DCMAKE_CXX_COMPILER=${CXX})

if(PROJECT STREQUAL installed)
    file(REMOVE_RECURSE ${work})
    run(${CMAKE_COMMAND} --install ${ZONESMITH_BUILD} --config ${CONFIG} --component library --prefix ${work}/prefix)
    if(EXISTS ${work}/prefix/include/zonesmith/checks)
        message(FATAL_ERROR "Headers of the editor were installed.")
    endif()
    file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/../data/released/headers.txt released_headers)
    foreach(header IN LISTS released_headers)
        if(NOT EXISTS ${work}/prefix/include/zonesmith/${header})
            message(FATAL_ERROR "${header} was released, and is no longer installed.")
        endif()
    endforeach()
    set(ENV{PKG_CONFIG_PATH} ${work}/prefix/${LIBDIR}/pkgconfig)
    list(APPEND options -DZonesmith_DIR=${work}/prefix/${LIBDIR}/cmake/Zonesmith)
endif()

# The game library must need none of these.
foreach(package Qt6 GEOS pugixml ZLIB zstd CLI11)
    list(APPEND options -DCMAKE_DISABLE_FIND_PACKAGE_${package}=ON)
endforeach()

run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/${PROJECT} -B ${work}/build -G ${GENERATOR} --fresh
    --no-warn-unused-cli ${options})
run(${CMAKE_COMMAND} --build ${work}/build --config Debug)
run(${CMAKE_CTEST_COMMAND} --test-dir ${work}/build -C Debug --output-on-failure --no-tests=error)
