#pragma once

#include "zonesmith/base/json.h"
#include "zonesmith/model/change.h"
#include "zonesmith/model/level_file.h"

namespace zonesmith::test {

/// A zone and two markers of one type, each leading to the next, and a plain probe. All but the probe are imported.
inline Level markedLevel() {
    return readLevel(R"({"format": "zonesmith-level", "version": 1,
        "types": [{"name": "door", "color": "#ff00ff", "fields": [
            {"name": "to", "kind": "zone"}, {"name": "cost", "kind": "int", "default": 1}]}],
        "zones": [{"id": "gate", "name": "Gate", "type": "door", "layer": "Rooms", "properties": {"to": "start"},
                   "shape": "rect", "min": [40, 40], "max": [120, 120], "origin": {"sourceId": "7"}}],
        "probes": [
            {"id": "start", "name": "Start", "at": [300, 80], "marker": true, "type": "door", "layer": "Points",
             "tags": ["first"], "properties": {"to": "chest", "speed": 2}, "kinds": {"speed": "float"},
             "origin": {"sourceId": "8"}},
            {"id": "chest", "name": "Chest", "at": [300, 280], "marker": true, "type": "door", "layer": "Points",
             "properties": {"to": "gate", "cost": 5}, "origin": {"sourceId": "9"}},
            {"id": "spot", "at": [60, 60], "inside": ["gate"]}]})",
                     "marked.zones");
}

/// The same, from a map that says something of itself, of the markers' layer, of a tile layer and of an LDtk level.
inline Level markedLevelWithFacts() {
    const auto objectOf = [](const char* json) { return parseJson(json, "test").members(); };
    Level level = markedLevel();
    MapMemory& seen = level.settings.map.emplace().seen;
    SeenLayer& source = seen.layers.emplace_back();
    source.key = "3";
    source.into = "Points";
    seen.facts = {.map = {.type = "cave", .properties = objectOf(R"({"music": "drip"})")},
                  .layers = {{.key = "3", .name = "Entities", .floor = 2, .properties = objectOf(R"({"damage": 4})")},
                             {.name = "Water", .properties = objectOf(R"({"depth": 3})")}},
                  .levels = {{.key = "iid", .name = "Hall", .properties = objectOf(R"({"dark": true})")}}};
    return level;
}

template <class Editing> Level afterEditing(Level level, Editing editing) {
    Edit edit(level);
    editing(edit);
    edit.finish().applyTo(level);
    return level;
}

} // namespace zonesmith::test
