#include "zonesmith/runtime/zone_set.h"

namespace zonesmith {
namespace {

std::optional<std::uint32_t> findZoneBy(const ZoneSet& zones, std::string Zone::* field, std::string_view wanted,
                                        std::uint32_t first) {
    for (std::uint32_t zone = first; zone < zones.size(); ++zone) {
        if (zones[zone].*field == wanted) {
            return zone;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::uint32_t> ZoneSet::findId(std::string_view id) const { return findZoneBy(*this, &Zone::id, id, 0); }

std::optional<std::uint32_t> ZoneSet::findName(std::string_view name, std::uint32_t first) const {
    return findZoneBy(*this, &Zone::name, name, first);
}

} // namespace zonesmith
