#include "zonesmith/checks/box2d_export.h"

#include "box2d_zone.h"
#include "wording.h"
#include "zonesmith/checks/problem_kinds.h"

namespace zonesmith {

bool isBox2dTarget(const ExportTarget& target) {
    const ExportOptions& options = target.options;
    const bool looksSo =
        target.loader == Loader::None && options.pixelsPerUnit != 1 && options.maxVertices <= defaultMaxVertices;
    return target.format == ExportFormat::Game && options.pixelsPerUnit > 0 && options.maxVertices >= 3 &&
           target.isForBox2d.value_or(looksSo);
}

std::string box2dWarningFor(const Level& level, const ExportTarget& target) {
    constexpr std::size_t mostNamed = 10;
    const Reporting reporting(level);
    std::vector<const Zone*> spoiledZones;
    const Zone* worstZone = nullptr;
    checks::SpoiledPart worst;
    level.zones.forEach([&](Slot slot, const Zone& zone) {
        if (zone.shape.kind == ShapeKind::Circle || !target.takesLayer(zone.layer)) {
            return;
        }
        checks::SpoiledPart part = checks::worstPartOf(zone, target.options);
        if (part.outcome.fate == Box2dFate::Unchanged ||
            !reporting.severityOf({.kind = &kinds::box2dShape, .zones = {slot}})) {
            return;
        }
        spoiledZones.push_back(&zone);
        if (part.outcome.fate > worst.outcome.fate) {
            worst = std::move(part);
            worstZone = &zone;
        }
    });
    if (!worstZone) {
        return {};
    }
    std::erase(spoiledZones, worstZone);
    std::string warning = checks::harmDoneTo(*worstZone, worst, target.options);
    for (std::size_t i = 0; i < std::min(spoiledZones.size(), mostNamed); ++i) {
        warning += (i == 0 ? " It would also spoil " : ", ") + words::inQuotes(spoiledZones[i]->title());
    }
    if (spoiledZones.size() > mostNamed) {
        warning += " and " + std::to_string(spoiledZones.size() - mostNamed) + " more";
    }
    return spoiledZones.empty() ? warning : warning + '.';
}

} // namespace zonesmith
