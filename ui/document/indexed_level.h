#pragma once

#include "problem_list.h"
#include "zonesmith/checks/checks.h"

namespace zonesmith {

/// A level with its index and the problems of its shapes and probes: all of a document that takes long to make.
/// Any thread may make it.
struct IndexedLevel {
    explicit IndexedLevel(Level from) : level(std::move(from)) { problems.update(checker.takeNews()); }
    IndexedLevel(const IndexedLevel&) = delete;
    IndexedLevel& operator=(const IndexedLevel&) = delete;

    Level level;
    LevelIndex index{level};
    Checker checker{index};
    ProblemList problems{level};
};

} // namespace zonesmith
