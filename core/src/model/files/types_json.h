#pragma once

#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/model/settings.h"

namespace zonesmith {

[[nodiscard]] std::vector<ZoneType> readTypeList(const JsonNode& node);
void writeTypeList(JsonWriter& out, const std::vector<ZoneType>& types);

/// A level's "types" and "typesFile". Reading loads that file, unless it is the one that the `project` has.
void readTypeKeys(ObjectReader& root, Settings& settings, const SharedTypes* project);
void writeTypeKeys(JsonWriter& out, const Settings& settings, const std::filesystem::path& file);

} // namespace zonesmith
