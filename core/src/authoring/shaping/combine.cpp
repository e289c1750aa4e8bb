#include "plan.h"
#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/authoring/shaping/results.h"
#include "zonesmith/authoring/shaping/shaping.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/geometry/containment.h"

namespace zonesmith::shaping {
namespace {

/// Two or more zones, largest first, and their welded polygons.
struct Operands {
    Operands(const Edit& edit, std::span<const Slot> chosen) : zones(chosen.begin(), chosen.end()) {
        if (zones.size() < 2) {
            throw Refused{Refusal::TooFewZones};
        }
        std::ranges::stable_sort(zones, std::greater{}, [&](Slot zone) { return areaOf(edit.zones[zone].shape); });
        for (std::size_t done = 0; const Slot zone : zones) {
            reportProgress(done++, zones.size());
            polygons.push_back(usablePolygon(edit, zone));
        }
        polygons = welded(std::move(polygons), precisionOf(edit));
    }

    [[nodiscard]] geos::Geometry area(std::size_t index) const { return geos::Geometry::area(polygons[index]); }

    std::vector<Slot> zones;
    std::vector<Shape> polygons;
};

bool isCircle(const Edit& edit, Slot zone) { return edit.zones[zone].shape.kind == ShapeKind::Circle; }

} // namespace

Outcome unite(Edit& edit, std::span<const Slot> zones) {
    return carryOut(edit, Refusal::Apart, [&](Plan& plan) {
        const Operands given(edit, zones);
        Ring insides;
        for (std::size_t i = 0; i < given.zones.size(); ++i) {
            insides.push_back(given.area(i).interiorPoint());
        }
        for (const Shape& group : unionOfAreas(given.polygons).polygons()) {
            stopIfCancelled();
            const Box bounds = boundsOf(group);
            std::vector<std::size_t> members;
            std::vector<Shape> sources;
            for (std::size_t i = 0; i < insides.size(); ++i) {
                if (bounds.contains(insides[i]) && contains(group, insides[i])) {
                    members.push_back(i);
                    sources.push_back(given.polygons[i]);
                }
            }
            if (members.size() < 2) {
                continue;
            }
            const Slot largest = given.zones[members.front()];
            if (isCircle(edit, largest) && given.area(members.front()).covers(geos::Geometry::area(group))) {
                plan.replace(largest, {edit.zones[largest].shape});
            } else {
                plan.replace(largest, finished({group}, sources, precisionOf(edit)));
            }
            for (const std::size_t member : std::span(members).subspan(1)) {
                plan.absorbed.emplace(given.zones[member], largest);
            }
        }
    });
}

Outcome subtract(Edit& edit, std::span<const Slot> zones, Cutters cutters) {
    return carryOut(edit, Refusal::NoOverlap, [&](Plan& plan) {
        const Operands given(edit, zones);
        const geos::Geometry largest = given.area(0);
        std::vector<Shape> cutting;
        for (std::size_t i = 1; i < given.zones.size(); ++i) {
            reportProgress(i, given.zones.size());
            if (largest.intersection(given.area(i)).size() > 0) {
                cutting.push_back(given.polygons[i]);
                if (cutters == Cutters::Remove) {
                    plan.removed.push_back(given.zones[i]);
                }
            }
        }
        if (!cutting.empty()) {
            plan.replace(given.zones.front(),
                         finished(largest.minus(unionOfAreas(cutting)).polygons(), given.polygons, precisionOf(edit)));
        }
    });
}

Outcome intersect(Edit& edit, std::span<const Slot> zones) {
    return carryOut(edit, Refusal::NoOverlap, [&](Plan& plan) {
        const Operands given(edit, zones);
        const std::size_t smallest = given.zones.size() - 1;
        geos::Geometry common = given.area(smallest);
        for (std::size_t i = 0; i < smallest; ++i) {
            reportProgress(i, smallest);
            // Zones that also touch elsewhere leave lines and points among the areas.
            const std::vector<Shape> areas = common.intersection(given.area(i)).polygons();
            if (areas.empty()) {
                return;
            }
            common = unionOfAreas(areas);
        }
        if (isCircle(edit, given.zones.back()) && common.covers(given.area(smallest))) {
            plan.replace(given.zones.front(), {edit.zones[given.zones.back()].shape});
        } else {
            plan.replace(given.zones.front(), finished(common.polygons(), given.polygons, precisionOf(edit)));
        }
        for (const Slot zone : std::span(given.zones).subspan(1)) {
            plan.absorbed.emplace(zone, given.zones.front());
        }
    });
}

} // namespace zonesmith::shaping
