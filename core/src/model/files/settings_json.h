#pragma once

#include "project_link.h"
#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/model/settings.h"

// The top-level keys of a level file other than its header, zones and probes.

namespace zonesmith {

/// Call last: it keeps every key that is still unread as unknown.
[[nodiscard]] Settings readSettings(ObjectReader& root, const ListedLevel* listed);
void writeSettings(JsonWriter& out, const Settings& settings, const std::filesystem::path& file);

} // namespace zonesmith
