#pragma once

#include "commands.h"
#include "units_options.h"

#include "zonesmith/runtime/zone_set.h"

namespace zonesmith::cli {

/// What `query` and `trace` both take.
struct ZonesAndPoints {
    std::string file;
    std::string points;
    UnitsArguments units;
};

void defineZonesAndPoints(CLI::App& command, ZonesAndPoints& arguments);

struct ZoneFile {
    ZoneSet zones;
    Settings settings; ///< Only its export targets.
    PointUnits units;  ///< Of the points.
};

/// The zones of a level or a game file. Warns of each that is left out. Throws FileError or std::invalid_argument.
[[nodiscard]] ZoneFile readZoneFile(const ZonesAndPoints& arguments, Method method = Method::HalfPlane);

/// The same for zones that have been read.
[[nodiscard]] ZoneFile zoneFileOf(const ZonesAndPoints& arguments, ZoneSet zones, const Settings& settings);

/// Warns if no units were given, and the points miss the zones but would hit them in a game's units.
void suggestUnits(const ZonesAndPoints& arguments, const ZoneFile& file, std::span<const Vec2> points);

/// How output names each zone: its id in JSON, or its name and id.
[[nodiscard]] std::string shownZone(const Zone& zone, bool json);
[[nodiscard]] std::vector<std::string> shownZones(const ZoneSet& zones, bool json);

} // namespace zonesmith::cli
