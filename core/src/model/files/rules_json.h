#pragma once

#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/model/rules.h"

namespace zonesmith {

[[nodiscard]] Rules readRules(const JsonNode& node);
void writeRules(JsonWriter& out, const Rules& rules);

} // namespace zonesmith
