#pragma once

#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/model/settings.h"

namespace zonesmith {

[[nodiscard]] MapSource readMapSource(const JsonNode& node, const ProjectLink* project);
void writeMapSource(JsonWriter& out, const MapSource& source, const std::filesystem::path& file,
                    const ProjectLink* project);

} // namespace zonesmith
