#pragma once

#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/model/settings.h"

namespace zonesmith {

[[nodiscard]] ExportTarget readExportTarget(const JsonNode& node);
void writeExportTarget(JsonWriter& out, const ExportTarget& target, const std::filesystem::path& file);

} // namespace zonesmith
