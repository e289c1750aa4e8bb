#include "import_summary.h"

#include "zonesmith/maps/roles.h"
#include "zonesmith/model/names_in_words.h"

#include <set>

namespace zonesmith {
namespace {

using Counts = std::map<std::string, std::size_t>;

std::string countOf(std::size_t count, const std::string& kind) {
    if (count == 1) {
        return "1 " + kind;
    }
    return std::to_string(count) + ' ' + (kind.ends_with('y') ? kind.substr(0, kind.size() - 1) + "ies" : kind + 's');
}

std::string firstFewOf(const std::vector<std::string>& labels) {
    constexpr std::size_t mostListed = 5;
    std::string text;
    for (std::size_t i = 0; i < std::min(labels.size(), mostListed); ++i) {
        text += (i == 0 ? "" : ", ") + labels[i];
    }
    return labels.size() <= mostListed ? text : text + " and " + std::to_string(labels.size() - mostListed) + " more";
}

/// What became of the objects.
struct Fates {
    Counts chosen;
    Counts terrain;
    Counts backdrop;
    Counts notChosen;
    std::set<std::string> meaningful; ///< What is left in the backdrop with a class, a name or properties.
    std::size_t zones = 0;
    std::size_t markers = 0;

    void add(const MapLayer& layer, bool isChosen, const MapRules& rules) {
        Counts rest = layer.counts;
        for (const MapThing& thing : layer.things) {
            const Role role = roleOf(rules, layer, thing);
            const Zone& zone = thing.zone;
            if (thing.kind.empty()) {
                continue;
            }
            if (terrainOf(role)) {
                ++terrain[thing.kind];
                --rest[thing.kind];
            } else if (isChosen && (role == Role::Zone || role == Role::Marker)) {
                --rest[thing.kind];
            } else if (isChosen && (!zone.type.empty() || !zone.name.empty() || !zone.properties.empty())) {
                meaningful.insert(zone.type.empty() && zone.name.empty()
                                      ? "some on " + words::layerInWords(layer.name)
                                      : words::inQuotes(zone.name.empty() ? zone.type : zone.name));
            }
        }
        for (const auto& [kind, count] : layer.counts) {
            if (isChosen) {
                chosen[kind] += count;
            }
            // The cells of an IntGrid value are zones without being things.
            if (rest[kind] > 0 && (!isChosen || layer.zones.empty() || !layer.things.empty())) {
                (isChosen ? backdrop : notChosen)[kind] += rest[kind];
            }
        }
        zones += isChosen ? layer.zones.size() : 0;
        markers += isChosen ? layer.probes.size() : 0;
    }
};

} // namespace

std::vector<std::string> describeImport(const MapSource& source, const Map& map) {
    const MapRules rules = source.rules.value_or(MapRules());
    Fates fates;
    for (const MapLayer& layer : map.layers) {
        fates.add(layer, std::ranges::count(source.layers, layer.key) > 0, rules);
    }
    std::vector<std::string> lines;
    const auto list = [&](std::string line, const Counts& counts) {
        for (const auto& [kind, count] : counts) {
            line += (line.back() == ':' ? " " : ", ") + countOf(count, kind);
        }
        if (!counts.empty()) {
            lines.push_back(line + '.');
        }
    };
    list("In the chosen layers:", fates.chosen);
    lines.push_back("They make " + countOf(fates.zones, "zone") + " and " + countOf(fates.markers, "marker") + '.');
    list("Terrain:", fates.terrain);
    list("Left in the backdrop:", fates.backdrop);
    if (!fates.meaningful.empty()) {
        lines.push_back("Of those, these have a name, a class or properties that the game will not get: " +
                        firstFewOf({fates.meaningful.begin(), fates.meaningful.end()}) + '.');
    }
    list("In layers that were not chosen:", fates.notChosen);
    return lines;
}

std::vector<std::string> ImportSummary::remarks() const {
    std::vector<std::string> all = changes;
    for (const auto& [labels, start] :
         {std::pair{&removals, "Removed, as they have left the map or its chosen layers: "},
          {&strays, "No longer taken from the map, but kept for your edits or references: "},
          {&overruled, "Changed both here and in the map, with your version set aside: "}}) {
        if (!labels->empty()) {
            all.push_back(start + firstFewOf(*labels) + '.');
        }
    }
    if (deletedHere > 0) {
        all.push_back("Deleted in the level, and so left out: " + countOf(deletedHere, "object") + '.');
    }
    all.insert(all.end(), notes.begin(), notes.end());
    return all;
}

} // namespace zonesmith
