#pragma once

#include "zonesmith/base/json_writer.h"
#include "zonesmith/model/level.h"

// The members of a game file beside its zones. Each is left out when it would be empty.

namespace zonesmith {

/// The floor and the source id of a zone or a marker.
void writeMapKeys(JsonWriter& out, const Settings& settings, const Zone& zone);

void writeGameMarkers(JsonWriter& out, const Level& level, const ExportOptions& options);
void writeGameTypes(JsonWriter& out, const Level& level);
/// What the map, its layers and its LDtk levels say of themselves.
void writeGameFacts(JsonWriter& out, const Settings& settings, const ExportOptions& options);

void writeGameBounds(JsonWriter& out, const Box& bounds);

} // namespace zonesmith
