#include "zonesmith/runtime/zone_mask.h"

#include "zonesmith/runtime/zone_set.h"

namespace zonesmith {

ZoneMask::ZoneMask(const ZoneSet& zones, const std::function<bool(const Zone&)>& wanted) {
    auto flags = std::make_shared<std::vector<bool>>(zones.size());
    for (std::uint32_t zone = 0; zone < zones.size(); ++zone) {
        (*flags)[zone] = wanted(zones[zone]);
    }
    wanted_ = std::move(flags);
}

ZoneMask ZoneMask::ofLayer(const ZoneSet& zones, std::string_view layer) {
    return {zones, [&](const Zone& zone) { return zone.layer == layer; }};
}

ZoneMask ZoneMask::ofTag(const ZoneSet& zones, std::string_view tag) {
    return {zones, [&](const Zone& zone) { return std::ranges::find(zone.tags, tag) != zone.tags.end(); }};
}

ZoneMask ZoneMask::ofZones(const ZoneSet& zones, std::span<const std::uint32_t> numbers) {
    auto flags = std::make_shared<std::vector<bool>>(zones.size());
    for (const std::uint32_t zone : numbers) {
        flags->at(zone) = true;
    }
    ZoneMask mask;
    mask.wanted_ = std::move(flags);
    return mask;
}

} // namespace zonesmith
