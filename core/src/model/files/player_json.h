#pragma once

#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/model/player.h"

namespace zonesmith {

[[nodiscard]] Player readPlayer(const JsonNode& node);
void writePlayer(JsonWriter& out, const Player& player);

} // namespace zonesmith
