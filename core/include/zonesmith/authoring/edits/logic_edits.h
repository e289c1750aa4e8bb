#pragma once

#include "zonesmith/authoring/edits/type_edits.h"

namespace zonesmith::edits {

/// Has each flag such as "{key}" follow its property to a new name.
void followPropertiesInLogic(Object& logic, const Renames& names);

/// As `renameProperties`, and a zone's own logic follows.
void renamePropertiesOf(Zone& zone, const Renames& names);
void renamePropertiesOf(Probe& marker, const Renames& names);

/// Makes the zone's own the keys that it has had from `type`.
void adoptLogic(Zone& zone, const ZoneType& type);

/// For a zone that moves to another level, whose type of that name may say something else.
void keepLogic(Zone& zone, const Settings& from, const Settings& to);

/// For a zone that has just got its type: a gate becomes solid, and the ready-made door a door.
void suitToType(Zone& zone, const Settings& settings);

} // namespace zonesmith::edits
