#pragma once

#include "json_reader.h"
#include "json_writer.h"
#include "zonesmith/level/map_source.h"

namespace zonesmith {

[[nodiscard]] MapSource readMapSource(const JsonNode& node);
void writeMapSource(JsonWriter& out, const MapSource& source, const std::filesystem::path& file);

} // namespace zonesmith
