#pragma once

#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/model/map_rules.h"

namespace zonesmith {

[[nodiscard]] MapRules readMapRules(const JsonNode& node);
void writeMapRules(JsonWriter& out, const MapRules& rules);

} // namespace zonesmith
