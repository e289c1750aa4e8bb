#pragma once

#include "zonesmith/model/settings.h"

// A level's map rules begin with its project's, which its file does not hold.
namespace zonesmith {

class Document;

/// Makes edited rules what they will be when the level is read again: those that `original` has from the project
/// first, and then the level's own. One of the project's that was altered is the level's own.
void keepSharedRules(MapRules& edited, const MapRules& original);

[[nodiscard]] bool hasOwnMapRules(const Settings& settings);

/// Moves the level's own map rules, and its edge, to the open project, which must list it. Throws FileError.
void shareMapRules(Document& document);

} // namespace zonesmith
