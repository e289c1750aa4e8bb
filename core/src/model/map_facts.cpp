#include "zonesmith/model/map_facts.h"

#include <algorithm>

namespace zonesmith {

std::string_view sourceIdOf(const Object& origin) {
    const Value* id = origin.find(sourceIdKey);
    return id ? std::string_view(id->text()) : std::string_view();
}

const MapFact* factOfLayer(const Settings& settings, std::string_view layer) {
    if (!settings.map) {
        return nullptr;
    }
    const MapMemory& seen = settings.map->seen;
    for (const MapFact& fact : seen.facts.layers) {
        const auto source = std::ranges::find(seen.layers, fact.key, &SeenLayer::key);
        if (source != seen.layers.end() && source->into == layer) {
            return &fact;
        }
    }
    return nullptr;
}

} // namespace zonesmith
