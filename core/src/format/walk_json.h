#pragma once

#include "json_reader.h"
#include "json_writer.h"
#include "zonesmith/level/walk.h"

namespace zonesmith {

[[nodiscard]] Walk readWalk(const JsonNode& node);
void writeWalk(JsonWriter& out, const Walk& walk);

} // namespace zonesmith
