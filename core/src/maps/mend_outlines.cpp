#include "mend_outlines.h"

#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/geometry/convexity.h"

namespace zonesmith {
namespace {

/// None for an outline that crosses itself. Such a one winds twice or backwards around some of what it encloses, which
/// its shoelace sum then counts twice or takes away.
std::optional<std::vector<Shape>> plainAreasOf(const Shape& polygon) {
    // Map editors have no holes, so a slit outline is short. Noding a huge scribble could take minutes.
    constexpr std::size_t mostVertices = 2'000;
    constexpr std::size_t mostCrossings = 64;
    if (polygon.outline.size() > mostVertices && judgeShape(polygon).crossings.size() >= mostCrossings) {
        return std::nullopt;
    }
    try {
        std::vector<Shape> areas = shaping::enclosedBy(polygon);
        double enclosed = 0;
        for (const Shape& area : areas) {
            enclosed += areaOf(area);
        }
        const bool isPlain =
            std::abs(enclosed - std::abs(signedArea(polygon.outline))) <= 1e-9 * std::max(enclosed, 1.0) &&
            std::ranges::all_of(areas, [](const Shape& area) { return judgeShape(area).isUsable(); });
        std::ranges::stable_sort(areas, std::greater(), [](const Shape& area) { return areaOf(area); });
        return isPlain ? std::optional(std::move(areas)) : std::nullopt;
    } catch (const geos::Error&) {
        return std::nullopt;
    }
}

} // namespace

void mendOutlines(MapLayer& layer) {
    std::vector<MapThing> furtherAreas;
    for (MapThing& thing : layer.things) {
        Shape& shape = thing.zone.shape;
        if (shape.kind != ShapeKind::Polygon || (thing.form != ObjectForm::Area && thing.form != ObjectForm::Loop)) {
            continue;
        }
        stopIfCancelled();
        const Verdict verdict = judgeShape(shape).verdict;
        std::optional<std::vector<Shape>> areas;
        if (verdict == Verdict::Degenerate) {
            areas.emplace();
        } else if (verdict == Verdict::SelfIntersecting) {
            areas = plainAreasOf(shape);
        }
        if (!areas) {
            continue;
        }
        if (areas->empty()) {
            if (--layer.counts[thing.kind] == 0) {
                layer.counts.erase(thing.kind);
            }
            ++layer.counts[thing.kind = "flat shape"];
            thing.form = ObjectForm::Line;
            thing.usualRole = Role::Path;
            continue;
        }
        shape = areas->front();
        // Areas that meet only at points can't be one zone.
        for (std::size_t i = 1; i < areas->size(); ++i) {
            MapThing& further = furtherAreas.emplace_back(thing);
            further.zone.id = idForMapObject(thing.zone.id + '/' + std::to_string(i));
            further.zone.shape = (*areas)[i];
            further.kind.clear();
        }
    }
    std::ranges::move(furtherAreas, std::back_inserter(layer.things));
}

} // namespace zonesmith
