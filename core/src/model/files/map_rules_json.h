#pragma once

#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/model/settings.h"

namespace zonesmith {

[[nodiscard]] Match readMatch(ObjectReader& keys, std::string_view nameKey);
void writeMatch(JsonWriter& out, const Match& match, std::string_view nameKey);

// `project` is null for a level that has none. What it gives is neither written nor read, but for the edge.

[[nodiscard]] MapRules readMapRules(const JsonNode& node, const ProjectLink* project);
void writeMapRules(JsonWriter& out, const MapRules& rules, const ProjectLink* project);

[[nodiscard]] MapRules withoutSharedRules(MapRules rules);

} // namespace zonesmith
