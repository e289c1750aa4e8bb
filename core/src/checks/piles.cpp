#include "piles.h"

#include "not_checked.h"
#include "zonesmith/checks/problem_kinds.h"

#include <cmath>

namespace zonesmith::checks {

std::optional<Problem> pileAround(const LevelIndex& index, Slot zone) {
    const Collection<Zone>& zones = index.level().zones;
    const Vec2 spot = index.bounds(zone).center();
    std::vector<Slot> pile = index.zonesNear({spot, spot});
    std::erase_if(pile, [&](Slot other) { return !index.isUsable(other) || zones[other].layer != zones[zone].layer; });
    if (pile.size() <= mostZonesInPile) {
        return std::nullopt;
    }
    return Problem{.kind = &kinds::notChecked,
                   .severity = severityOfUncheckedPairs(index.level().settings, zones[zone].layer),
                   .message = std::to_string(pile.size()) +
                              " zones of one layer lie on one spot, too many to check their seams and overlaps.",
                   .zones = std::move(pile),
                   .marks = {{Mark::Kind::Spot, spot}}};
}

std::vector<Slot> zonesByPlace(const LevelIndex& index) {
    const Collection<Zone>& zones = index.level().zones;
    const double strips = std::sqrt(static_cast<double>(zones.size())) / 16;
    const double stripHeight = std::max(1.0, index.extent().height() / std::max(1.0, strips));
    std::vector<std::tuple<double, double, Slot>> placed;
    placed.reserve(zones.size());
    zones.forEach([&](Slot slot, const Zone&) {
        const Vec2 corner = index.bounds(slot).min;
        placed.emplace_back(std::floor(corner.y / stripHeight), corner.x, slot);
    });
    std::ranges::sort(placed);
    std::vector<Slot> order(placed.size());
    std::ranges::transform(placed, order.begin(), [](const auto& entry) { return std::get<Slot>(entry); });
    return order;
}

} // namespace zonesmith::checks
