#pragma once

#include "shifts.h"

#include <unordered_set>

namespace zonesmith::syncing {

/// Which of the map's objects is which of the level's zones and probes.
///
/// No one sign is enough: ids are absent in old maps, repeat after a careless merge, and mean nothing in another map.
/// So pairs are made in rounds, from the most signs in common to the fewest.
class Pairing {
public:
    /// `map` must outlive the pairing.
    Pairing(const Level& level, const MapSource& source, const Map& map);

    Sides sides;
    Shifts shifts;

    /// Whether this is the map that was imported last, perhaps in another file.
    [[nodiscard]] bool isSameMap() const { return isSameMap_; }
    /// Whether this id still means the object that it meant.
    [[nodiscard]] bool trustsId(const std::string& id) const { return trustsIds_ && !repeatedIds_.contains(id); }

private:
    using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;
    /// A set of signs.
    using Round = unsigned;

    /// The unpaired holdings and offers that have all of these signs in common.
    [[nodiscard]] Pairs find(Round round) const;
    [[nodiscard]] std::string keyOf(const Signs& signs, bool isProbe, Round round, Vec2 movedBy) const;
    [[nodiscard]] std::vector<Journey> journeysOf(const Pairs& pairs) const;
    void take(const Pairs& pairs);
    void findRepeatedIds();
    void placeFirstVersionHoldings();
    void judgeMap(bool isSameFile, std::span<const SeenObject> seen);
    void pairAll(bool isSameFile);

    bool isSameMap_ = false;
    bool trustsIds_ = false;
    std::unordered_set<std::string> repeatedIds_;
};

} // namespace zonesmith::syncing
