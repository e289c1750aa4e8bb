#include "sides.h"

#include "zonesmith/authoring/edits/origin.h"
#include "zonesmith/base/progress.h"

#include <unordered_map>
#include <unordered_set>

namespace zonesmith::syncing {

Sides::Sides(const Level& level, const Map& map) {
    std::unordered_set<std::string> lackTemplates;
    for (const MapLayer& layer : map.layers) {
        lackTemplates.insert(layer.unresolved.begin(), layer.unresolved.end());
        lackTemplates.insert(layer.lackingTiles.begin(), layer.lackingTiles.end());
    }

    std::unordered_set<std::string> waiting;
    std::unordered_map<std::string, std::size_t> numbers;
    const auto hold = [&](Slot slot, const Zone& zone, bool isProbe) {
        if (mapObjectOf(zone.origin).empty()) {
            return;
        }
        stopIfCancelled();
        Holding holding{isProbe, {slot}, rememberedSignsOf(zone, isProbe), departureOf(zone.origin).has_value()};
        const Signs& signs = holding.signs;
        if (!holding.isStray && lackTemplates.contains(signs.object)) {
            waiting.insert(signs.object);
            unresolved.push_back(std::move(holding));
            return;
        }
        const std::string key = (isProbe ? "." : "") + signs.object + (holding.isStray ? '/' + signs.given : "");
        if (const auto [entry, isNew] = numbers.try_emplace(key, holdings.size()); isNew) {
            holdings.push_back(std::move(holding));
        } else {
            std::vector<Slot>& pieces = holdings[entry->second].pieces;
            pieces.insert(zone.id == signs.given ? pieces.begin() : pieces.end(), slot);
        }
    };
    level.zones.forEach([&](Slot slot, const Zone& zone) { hold(slot, zone, false); });
    level.probes.forEach([&](Slot slot, const Probe& probe) { hold(slot, asZone(probe), true); });

    for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
        const auto offer = [&](const Zone& zone, bool isProbe) {
            stopIfCancelled();
            if (!waiting.contains(zone.id)) {
                offers.push_back({isProbe, &zone, layer, signsOf(zone)});
            }
        };
        for (const Zone& zone : map.layers[layer].zones) {
            offer(zone, false);
        }
        for (const Probe& probe : map.layers[layer].probes) {
            offer(points_.emplace_back(asZone(probe)), true);
        }
    }
}

} // namespace zonesmith::syncing
