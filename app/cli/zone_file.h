#pragma once

#include "commands.h"

#include "zonesmith/runtime/zone_set.h"

namespace zonesmith::cli {

/// What `query` and `trace` both take.
struct ZonesAndPoints {
    std::string file;
    std::string points;
};

void defineZonesAndPoints(CLI::App& command, ZonesAndPoints& arguments);

/// The zones of a level or a game file. Warns of each that is left out. Throws FileError.
[[nodiscard]] ZoneSet readZoneSet(const std::string& file, Method method = Method::HalfPlane);

/// How output names each zone: its id in JSON, or its name and id.
[[nodiscard]] std::vector<std::string> shownZones(const ZoneSet& zones, bool json);

} // namespace zonesmith::cli
