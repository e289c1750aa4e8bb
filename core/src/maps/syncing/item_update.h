#pragma once

#include "item_ids.h"
#include "layer_links.h"
#include "type_links.h"

namespace zonesmith::syncing {

/// How the map's ids, layers and types read in the level.
struct Vocabulary {
    const ItemIds& ids;
    const LayerLinks& layers;
    const TypeLinks& types;
};

/// The zone that an offer becomes, with its origin.
[[nodiscard]] Zone arrivalOf(const Offer& offer, const Vocabulary& words);

struct Update {
    bool mapChanged = false;
    bool overruled = false; ///< Both changed one thing. The zone has the map's, and its origin the designer's.
};

/// Takes into one piece of `holding` what the map has changed. The frame around it has moved by `shift`.
Update takeMapChanges(Zone& zone, const Holding& holding, const Offer& offer, Vec2 shift, const Vocabulary& words);

/// Whether the zone holds anything that the map did not give it.
[[nodiscard]] bool hasOwnEdits(Zone zone, const Signs& signs, const Vocabulary& words);

/// Moves a zone that the map no longer places, with all that its origin says of its place.
void carry(Zone& zone, bool isProbe, Vec2 by);

} // namespace zonesmith::syncing
