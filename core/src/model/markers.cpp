#include "zonesmith/model/markers.h"

namespace zonesmith {

Zone asZone(const Probe& probe) {
    return {.id = probe.id,
            .name = probe.name,
            .type = probe.type,
            .layer = probe.layer,
            .tags = probe.tags,
            .properties = probe.properties,
            .shape = Shape::circle(probe.at, 0),
            .origin = probe.origin,
            .unknown = probe.unknown,
            .conflicts = probe.conflicts,
            .kinds = probe.kinds};
}

void takeFromZone(Probe& probe, Zone zone) {
    probe.id = std::move(zone.id);
    probe.name = std::move(zone.name);
    probe.type = std::move(zone.type);
    probe.layer = std::move(zone.layer);
    probe.tags = std::move(zone.tags);
    probe.properties = std::move(zone.properties);
    probe.kinds = std::move(zone.kinds);
    probe.at = zone.shape.center;
    probe.origin = std::move(zone.origin);
}

} // namespace zonesmith
