#pragma once

#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/model/level.h"

// Zones and probes as a level file holds them, and what a game file's zones have in common with those.

namespace zonesmith {

/// All but the shape and the unknown keys.
[[nodiscard]] Zone readZoneAttributes(ObjectReader& keys);
[[nodiscard]] ShapeKind readShapeKind(const JsonNode& node);

/// The root's "zones", each made by `read`, within the limits on vertices.
[[nodiscard]] Collection<Zone> readZoneList(const JsonDocument& document, ObjectReader& root,
                                            Zone (*read)(const JsonNode&));

[[nodiscard]] Zone readZone(const JsonNode& node);
void writeZone(JsonWriter& out, const Zone& zone, Layout layout);

[[nodiscard]] Probe readProbe(const JsonNode& node);
void writeProbe(JsonWriter& out, const Probe& probe, Layout layout);

} // namespace zonesmith
