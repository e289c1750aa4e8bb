# Lists the checks in `folder`, so that a new one needs only its file. A static library would drop one that registered
# itself. From each NAME_OF_FILE.cpp this reads the name `nameOfFileCheck`, and each line that starts
# `const ProblemKind kinds::NAME{`, up to its closing brace.
function(zonesmith_list_checks folder)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    foreach(text check_declarations check_entries kind_declarations kind_entries subject_entries)
        set(${text} "")
    endforeach()

    foreach(file IN LISTS files)
        cmake_path(GET file STEM check)
        while(check MATCHES "^([^_]*)_(.)(.*)$")
            string(TOUPPER ${CMAKE_MATCH_2} initial)
            set(check ${CMAKE_MATCH_1}${initial}${CMAKE_MATCH_3})
        endwhile()
        string(APPEND check_declarations "extern const Check ${check}Check;\n")
        string(APPEND check_entries "    &${check}Check,\n")

        file(READ ${file} source)
        string(REGEX REPLACE "[][;]" "" source "${source}") # They mean something in a list.
        string(REGEX MATCHALL "\nconst ProblemKind kinds::[A-Za-z0-9]+{[^}]*}" kinds "${source}")
        foreach(kind IN LISTS kinds)
            string(REGEX MATCH "kinds::([A-Za-z0-9]+)" name "${kind}")
            string(APPEND kind_declarations "extern const ProblemKind ${CMAKE_MATCH_1};\n")
            string(APPEND kind_entries "    {&${check}Check, &${name}},\n")
            if(kind MATCHES "\\.code = (\"[^\"]+\").*\\.subject = (DismissalSubject::[A-Za-z]+)")
                string(APPEND subject_entries "    {${CMAKE_MATCH_1}, ${CMAKE_MATCH_2}},\n")
            endif()
        endforeach()
    endforeach()

    set(root ${CMAKE_CURRENT_BINARY_DIR}/listed_checks)
    file(CONFIGURE OUTPUT ${root}/include/zonesmith/checks/declared_kinds.h @ONLY CONTENT [[
#pragma once

#include "zonesmith/checks/problem.h"

namespace zonesmith::checks::kinds {
@kind_declarations@}
]])
    file(CONFIGURE OUTPUT ${root}/checks/declared_checks.inc @ONLY CONTENT [[
@check_declarations@
constexpr auto declaredChecks = std::to_array<const Check*>({
@check_entries@});

constexpr auto declaredKinds = std::to_array<std::pair<const Check*, const ProblemKind*>>({
@kind_entries@});
]])
    target_include_directories(zonesmith_checks PUBLIC ${root}/include PRIVATE ${root}/checks)

    # Edits keep dismissals in step with what they name, but lie below the checks, so they get a copy of this much.
    file(CONFIGURE OUTPUT ${root}/authoring/dismissal_subjects.inc @ONLY CONTENT [[
constexpr auto subjectsByCode = std::to_array<std::pair<std::string_view, DismissalSubject>>({
@subject_entries@});
]])
    target_include_directories(zonesmith_authoring PRIVATE ${root}/authoring)
endfunction()
