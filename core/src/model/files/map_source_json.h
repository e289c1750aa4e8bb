#pragma once

#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/model/map_source.h"

namespace zonesmith {

[[nodiscard]] MapSource readMapSource(const JsonNode& node);
void writeMapSource(JsonWriter& out, const MapSource& source, const std::filesystem::path& file);

} // namespace zonesmith
