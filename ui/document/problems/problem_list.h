#pragma once

#include "zonesmith/checks/findings.h"

#include <set>

namespace zonesmith {

/// The checkers' findings as one list, with the level's severities and dismissals applied, less those that name a
/// zone that is gone. It is patched in place, so an edit does not pay for the problems of other zones.
class ProblemList {
public:
    enum class Effect : std::uint8_t { None, MarksMoved, Relisted };

    /// `level` must outlive the list.
    explicit ProblemList(const Level& level) : level_(&level) {}

    /// Takes a checker's `news`. Call after the level has taken `change`.
    Effect update(const FindingMap& news, const Change& change = {});

    [[nodiscard]] const std::vector<Problem>& all() const { return problems_; }
    /// Those that name the zone, in the order of the list.
    [[nodiscard]] std::vector<const Problem*> naming(Slot zone) const;
    /// Before severities and dismissals.
    [[nodiscard]] const FindingMap& findings() const { return findings_; }

private:
    void store(const FindingKey& key, const FindingMap::mapped_type& found);
    [[nodiscard]] std::vector<FindingKey> keysNaming(Slot zone) const;
    Effect patch(const FindingKey& key);
    Effect rebuild();

    const Level* level_;
    FindingMap findings_;
    std::set<std::pair<Slot, FindingKey>> keysByZone_;
    std::vector<Problem> problems_;
    std::vector<FindingKey> keys_; ///< One for each problem.
};

} // namespace zonesmith
