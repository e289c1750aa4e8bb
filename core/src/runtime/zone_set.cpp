#include "zonesmith/runtime/zone_set.h"

#include "point_index/point_index.h"
#include "zonesmith/base/box_tree.h"
#include "zonesmith/geometry/outline_index.h"

#include <stdexcept>

namespace zonesmith {

ZoneSet::ZoneSet(std::vector<ZonePtr> zones, Method method, VectorCode code) : zones_(std::move(zones)) {
    std::vector<PointIndex::Source> sources;
    std::vector<BoxTree::Item> bounds;
    auto outlines = std::make_shared<OutlineIndexes>();
    sources.reserve(size());
    bounds.reserve(size());
    for (std::uint32_t zone = 0; zone < size(); ++zone) {
        const Shape& shape = zones_[zone]->shape;
        if (const Convexity found = judgeShape(shape); found.isUsable()) {
            sources.push_back({&shape, zone, found.verdict == Verdict::Convex});
            bounds.push_back({boundsOf(shape), zone});
            outlines->put(zone, shape);
        } else {
            leftOut_.push_back({zone, found.verdict});
        }
    }
    index_ = std::make_shared<PointIndex>(sources, method, code);
    bounds_ = std::make_shared<BoxTree>(std::move(bounds));
    outlines_ = std::move(outlines);
}

std::string ZoneSet::warningFor(const LeftOutZone& leftOut) const {
    const Zone& zone = *zones_[leftOut.zone];
    return "Zone \"" + zone.id + (zone.name.empty() ? "\"" : "\" (" + zone.name + ")") + " is " +
           std::string(nameOf(leftOut.verdict)) + " and is left out of every answer.";
}

std::size_t ZoneSet::indexBytes() const { return index_->bytes() + bounds_->bytes() + outlines_->bytes(); }

std::size_t ZoneSet::queryIndex(Vec2 point, std::span<std::uint32_t> found) const {
    return index_->query(point, found);
}

std::vector<std::uint32_t> ZoneSet::query(Vec2 point) const {
    std::array<std::uint32_t, 32> few;
    std::vector<std::uint32_t> found(query(point, few));
    if (found.size() <= few.size()) {
        std::copy_n(few.begin(), found.size(), found.begin());
    } else {
        query(point, found);
    }
    return found;
}

std::size_t ZoneSet::queryBatch(std::span<const Vec2> points, std::span<std::uint32_t> found,
                                std::span<std::uint32_t> starts) const {
    if (!starts.empty() && starts.size() <= points.size()) {
        throw std::invalid_argument("A batch needs one more start than it has points.");
    }
    return offCount_ == 0 ? index_->queryBatch(points, found, starts) : queryEnabledBatch(points, found, starts);
}

BatchAnswer ZoneSet::queryBatch(std::span<const Vec2> points) const {
    constexpr std::size_t mostAtOnce = 512;
    std::array<std::uint32_t, mostAtOnce + 1> starts;
    std::vector<std::uint32_t> found(4 * std::min(mostAtOnce, points.size()));
    BatchAnswer answer;
    answer.starts.reserve(points.size() + 1);
    for (std::size_t done = 0; done < points.size(); done += mostAtOnce) {
        const std::span<const Vec2> some = points.subspan(done, std::min(mostAtOnce, points.size() - done));
        const std::size_t count = queryBatch(some, found, starts);
        if (count > found.size()) {
            found.resize(2 * count);
            queryBatch(some, found, starts);
        }
        for (std::size_t i = 0; i < some.size(); ++i) {
            answer.starts.push_back(answer.zones.size() + starts[i]);
        }
        answer.zones.insert(answer.zones.end(), found.data(), found.data() + count);
    }
    answer.starts.push_back(answer.zones.size());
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
