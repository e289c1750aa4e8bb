#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/model/change.h"

namespace zonesmith {

/// The names that a level's zones have, ordered so that "Room 10" comes after "Room 9".
class ZONESMITH_API ZoneNames {
public:
    explicit ZoneNames(const Level& level);

    void update(const Change& change);

    /// How many zones have this name. None have the empty one.
    [[nodiscard]] std::size_t count(std::string_view name) const;
    /// 12 for the stem "Room " when the last is "Room 12", and 0 when there is none.
    [[nodiscard]] std::int64_t highestNumber(const std::string& stem) const;

private:
    /// A stem and its number, or a whole name and -1.
    std::map<std::pair<std::string, std::int64_t>, std::size_t> counts_;
};

} // namespace zonesmith
