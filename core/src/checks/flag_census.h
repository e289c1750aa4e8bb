#pragma once

#include "zonesmith/checks/problem.h"
#include "zonesmith/model/level_index.h"
#include "zonesmith/model/logic.h"

#include <set>
#include <span>

namespace zonesmith::checks {

/// Which zones of a game set and read each flag.
class FlagCensus {
public:
    /// The levels must outlive it. `setByCode` adds to what their own rules declare.
    FlagCensus(std::vector<const Level*> levels, std::span<const std::string> setByCode);

    /// The findings of one of the levels, but for zones that contradict themselves.
    [[nodiscard]] std::vector<Problem> problemsOf(std::size_t level) const;

private:
    struct Entry {
        Slot zone = 0;
        Logic logic;
    };

    void findAttainable();

    std::vector<const Level*> levels_;
    std::vector<std::vector<Entry>> entries_; ///< By level.
    std::set<std::string> set_;
    std::set<std::string> read_;
    std::set<std::string> attainable_; ///< Set by code, or by a zone whose own needs are attainable.
};

/// A flag that the zone needs both set and not set, or null.
[[nodiscard]] const std::string* contradictionIn(const Logic& logic);

/// Whether what any zone's logic does may be different after `change`.
[[nodiscard]] bool mayChangeLogic(const LevelIndex& index, const Change& change);

} // namespace zonesmith::checks
