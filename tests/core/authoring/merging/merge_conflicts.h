#pragma once

#include "zonesmith/checks/level_checker.h"

namespace zonesmith::test {

inline std::vector<Problem> conflictsOf(const Level& level) {
    std::vector<Problem> problems = checkLevel(level);
    std::erase_if(problems, [](const Problem& problem) { return problem.code() != "merge-conflict"; });
    return problems;
}

/// Settles every conflict in one edit: 0 keeps ours, 1 takes theirs, 2 keeps what is there.
inline Level afterFixing(Level level, std::size_t fix) {
    Edit edit(level);
    for (const Problem& problem : conflictsOf(level)) {
        problem.fixes.at(fix)->apply(edit, problem);
    }
    edit.finish().applyTo(level);
    return level;
}

} // namespace zonesmith::test
