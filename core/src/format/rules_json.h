#pragma once

#include "json_reader.h"
#include "json_writer.h"
#include "zonesmith/level/rules.h"

namespace zonesmith {

[[nodiscard]] Rules readRules(const JsonNode& node);
void writeRules(JsonWriter& out, const Rules& rules);

} // namespace zonesmith
