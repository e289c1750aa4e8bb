#include "../check.h"
#include "zonesmith/checks/problem_kinds.h"

namespace zonesmith {

// No level can tell these by itself. The files in ../game find them.
const ProblemKind kinds::doorNoLevel{.code = "door-no-level", .title = "Door to no level", .severity = Severity::Error};
const ProblemKind kinds::doorNoPlace{.code = "door-no-place", .title = "Door to no place", .severity = Severity::Error};
const ProblemKind kinds::doorOutside{
    .code = "door-outside", .title = "Arrival outside the map", .severity = Severity::Error};
const ProblemKind kinds::doorBlocked{.code = "door-blocked", .title = "Arrival inside a wall"};
const ProblemKind kinds::doorIntoDoor{.code = "door-into-door", .title = "Arrival inside another door"};
const ProblemKind kinds::levelUnreachable{.code = "level-unreachable", .title = "Level that no door leads to"};
const ProblemKind kinds::deadEnd{.code = "dead-end", .title = "Level with no way out"};
const ProblemKind kinds::newMap{.code = "new-map", .title = "Map that is not in the project"};
const ProblemKind kinds::unlistedLevel{.code = "unlisted-level", .title = "Level that is not in the project"};
const ProblemKind kinds::renamedMap{.code = "renamed-map", .title = "Map that was renamed or moved"};
const ProblemKind kinds::missingMap{.code = "missing-map", .title = "Level whose map has gone"};
const ProblemKind kinds::unreadableWorld{.code = "unreadable-world", .title = "World or folder that can't be read"};
const ProblemKind kinds::unreadableLevel{.code = "unreadable-level",
                                         .title = "Level that can't be read",
                                         .severity = Severity::Error,
                                         .isAdjustable = false};

const ProblemKind kinds::unreadableProject{.code = "unreadable-project",
                                           .title = "Project that can't be read",
                                           .severity = Severity::Error,
                                           .isAdjustable = false};

namespace checks {
namespace {

const Fix leaveUnreadableProject{"Leave the Project", [](Edit& edit, const Problem&) {
                                     // What the link holds only stands in for the project.
                                     edit.settings().project.reset();
                                 }};

void checkProjectLink(const Checking& checking) {
    if (const std::optional<ProjectLink>& project = checking.level.settings.project;
        project && !project->error.empty()) {
        checking.found.push_back(
            {.kind = &kinds::unreadableProject,
             .message = "The level's project can't be read, so its rules, doors and export targets are missing: " +
                        project->error,
             .fixes = {&leaveUnreadableProject}});
    }
}

} // namespace

extern const Check gameFindingsCheck{
    .topic = Topic::Maps,
    .rank = 9,
    .ofLevel = checkProjectLink,
    .isAffected = [](const LevelIndex&, const Change& change) { return change.settings.after != nullptr; }};

} // namespace checks
} // namespace zonesmith
