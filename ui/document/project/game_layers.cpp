#include "game_layers.h"

#include "zonesmith/authoring/edits/layer_edits.h"

#include <set>

namespace zonesmith {

Level levelWithLayersOf(const Game& game) {
    std::set<std::string> names;
    for (const GameLevel& held : game.levels) {
        for (std::string& name : held.level ? layerNames(*held.level) : std::vector<std::string>()) {
            names.insert(std::move(name));
        }
    }
    Level all;
    for (const std::string& name : names) {
        all.settings.layers.push_back({.name = name});
    }
    return all;
}

} // namespace zonesmith
