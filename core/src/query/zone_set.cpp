#include "zonesmith/query/zone_set.h"

#include "box_tree.h"
#include "piece_index.h"

namespace zonesmith {

ZoneSet::ZoneSet(std::vector<ZonePtr> zones, Method method) : zones_(std::move(zones)) {
    auto index = std::make_shared<Index>();
    std::vector<BoxTree::Item> bounds;
    bounds.reserve(size());
    for (std::uint32_t zone = 0; zone < size(); ++zone) {
        const Shape& shape = zones_[zone]->shape;
        if (const Convexity found = judgeShape(shape); found.isUsable()) {
            index->add(zone, shape, found.verdict, method);
            bounds.push_back({boundsOf(shape), zone});
        } else {
            leftOut_.push_back({zone, found.verdict});
        }
    }
    index_ = std::move(index);
    bounds_ = std::make_shared<BoxTree>(std::move(bounds));
}

std::string ZoneSet::warningFor(const LeftOutZone& leftOut) const {
    const Zone& zone = *zones_[leftOut.zone];
    return "Zone \"" + zone.id + (zone.name.empty() ? "\"" : "\" (" + zone.name + ")") + " is " +
           std::string(nameOf(leftOut.verdict)) + " and is left out of every answer.";
}

std::size_t ZoneSet::queryIndex(Vec2 point, std::span<std::uint32_t> found) const {
    std::size_t count = 0;
    index_->forEachZoneAt(point, [&](std::uint32_t zone) {
        if (count < found.size()) {
            found[count] = zone;
        }
        ++count;
    });
    return count;
}

std::vector<std::uint32_t> ZoneSet::query(Vec2 point) const { return queryBatch({&point, 1}).zones; }

BatchAnswer ZoneSet::queryBatch(std::span<const Vec2> points) const {
    BatchAnswer answer;
    answer.starts.reserve(points.size() + 1);
    answer.starts.push_back(0);
    for (const Vec2 point : points) {
        index_->forEachZoneAt(point, [&](std::uint32_t zone) { answer.zones.push_back(zone); });
        answer.starts.push_back(answer.zones.size());
    }
    dropDisabled(answer);
    return answer;
}

std::vector<ZonePtr> zonesOf(const Level& level) {
    std::vector<Slot> order = level.zones.usedSlots();
    sortInZoneOrder(level, order);
    std::vector<ZonePtr> zones(order.size());
    std::ranges::transform(order, zones.begin(), [&](Slot slot) { return level.zones.share(slot); });
    return zones;
}

} // namespace zonesmith
