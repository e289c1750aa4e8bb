#pragma once

#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/model/walk.h"

namespace zonesmith {

[[nodiscard]] Walk readWalk(const JsonNode& node);
void writeWalk(JsonWriter& out, const Walk& walk);

} // namespace zonesmith
