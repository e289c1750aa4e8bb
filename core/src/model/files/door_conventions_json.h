#pragma once

#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/model/door_conventions.h"

namespace zonesmith {

[[nodiscard]] DoorConventions readDoorConventions(const JsonNode& node);
void writeDoorConventions(JsonWriter& out, const DoorConventions& doors);

} // namespace zonesmith
