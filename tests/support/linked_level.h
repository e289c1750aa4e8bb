#pragma once

#include "zonesmith/model/level.h"

#include <filesystem>

namespace zonesmith::test {

/// A level with no problems, in which every kind of holder names something.
[[nodiscard]] inline Level linkedLevel() {
    const auto box = [](double left, double top, double right, double bottom) {
        return Shape::rect({{left, top}, {right, bottom}});
    };
    Level level;
    Zone hall{.id = "hall", .name = "Hall", .layer = "Rooms", .shape = box(20, 50, 200, 150)};
    hall.origin.set("object", "hall");
    level.zones.append(hall);
    level.zones.append({.id = "nook", .name = "Nook", .layer = "Rooms", .shape = box(200, 50, 300, 150)});
    Zone door{.id = "door", .name = "Door", .type = "door", .shape = box(20, 250, 60, 290)};
    door.properties.set("to", "nook");
    door.properties.set("arrive", "spot");
    door.properties.set("lever", "tile");
    door.origin.set("object", "door");
    door.origin.set("leftInMap", Array{"tile"});
    level.zones.append(door);
    level.zones.append({.id = "north", .layer = "Walls", .shape = box(0, 30, 420, 50)});
    level.zones.append({.id = "south", .layer = "Walls", .shape = box(0, 150, 420, 170)});
    level.zones.append({.id = "west", .layer = "Walls", .shape = box(0, 50, 20, 150)});
    level.zones.append({.id = "east", .layer = "Walls", .shape = box(400, 50, 420, 150)});
    level.probes.append({.id = "spot", .at = {280, 70}, .inside = {"nook"}, .outside = {"hall"}});
    level.probes.append({.id = "far", .at = {380, 70}, .outside = {"hall", "nook"}});

    Settings& settings = level.settings;
    settings.layers = {{.name = "Walls"}, {.name = "Rooms"}};
    ZoneType& type = settings.types.emplace_back(ZoneType{.name = "door"});
    for (const char* field : {"to", "arrive", "lever"}) {
        type.fields.push_back({.name = field, .kind = FieldKind::ZoneReference});
    }
    using enum EventKind;
    settings.walks = {
        {.id = "stroll",
         .path = {{100, 100}, {350, 100}},
         .expected = std::vector<ExpectedEvent>{{Enter, "hall"}, {Enter, "nook"}, {Exit, "hall"}, {Exit, "nook"}}}};
    settings.exports = {{.path = std::filesystem::absolute("walls.json"), .layers = std::vector<std::string>{"Walls"}}};
    settings.rules.layers = {{.layer = "Walls", .mustNotOverlap = true}, {.layer = "Rooms", .oneMustWin = true}};
    settings.rules.routes = {
        {.id = "escape", .start = {100, 100}, .goal = {350, 100}, .blockedBy = {"Walls"}, .mustCross = {"nook"}}};
    settings.rules.dismissed = {{.code = "too-thin", .zones = {"nook"}}, {.code = "probe-failed", .subject = "far"}};
    return level;
}

} // namespace zonesmith::test
