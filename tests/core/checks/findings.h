#pragma once

#include "zonesmith/checks/level_checker.h"

#include <QStringList>

namespace zonesmith::test {

[[nodiscard]] inline Level levelOfZones(const std::vector<Zone>& zones) {
    Level level;
    for (const Zone& zone : zones) {
        level.zones.append(zone);
    }
    return level;
}

/// Each problem as its code and its zones' ids: "gap a b".
[[nodiscard]] inline QStringList findingsOf(const Level& level) {
    QStringList findings;
    for (const Problem& problem : checkLevel(level)) {
        std::string line = problem.code();
        for (const Slot zone : problem.zones) {
            line += ' ' + level.zones[zone].id;
        }
        findings << QString::fromStdString(line);
    }
    return findings;
}

/// With the best fix of the first problem applied.
[[nodiscard]] inline Level afterFirstFix(Level level) {
    const Problem problem = checkLevel(level).at(0);
    Edit edit(level);
    problem.fixes.at(0)->apply(edit, problem);
    edit.finish().applyTo(level);
    return level;
}

} // namespace zonesmith::test
