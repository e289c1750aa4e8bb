#pragma once

#include "zonesmith/base/json.h"
#include "zonesmith/model/change.h"
#include "zonesmith/model/level.h"

#include <string>

namespace zonesmith::test {

/// 10 wide from `x`, and from 0 to 100 in y.
inline Zone stripWithLogic(const std::string& id, double x, const std::string& logic) {
    return {.id = id, .shape = Shape::rect({{x, 0}, {x + 10, 100}}), .logic = parseJson(logic, "logic").members()};
}

/// A key at x 100, a solid gate that it opens at 200, and a walk "w" through both that expects nothing yet.
inline Level keyAndGateLevel() {
    Level level;
    level.zones.append(stripWithLogic("key", 100, R"({"sets": ["red"], "once": true})"));
    Zone gate = stripWithLogic("gate", 200, R"({"unless": ["red"]})");
    gate.terrain = TerrainKind::Solid;
    level.zones.append(gate);
    level.settings.walks.push_back({.id = "w", .path = {{0, 50}, {400, 50}}});
    return level;
}

template <class Make> void editInPlace(Level& level, Make make) {
    Edit edit(level);
    make(edit);
    edit.finish().applyTo(level);
}

} // namespace zonesmith::test
