#pragma once

#include "zonesmith/base/json.h"
#include "zonesmith/checks/game_checks.h"
#include "zonesmith/checks/problem_kinds.h"

#include <QStringList>

namespace zonesmith::test {

/// It jumps 80 px high and 120 px far.
inline const Player plainJumper{.width = 12,
                                .height = 24,
                                .movement = Movement::Platformer,
                                .runSpeed = 150,
                                .gravity = 1000,
                                .fallSpeed = 600,
                                .jumpSpeed = 400};
inline const Player walkerFromAbove{.width = 12, .height = 24, .runSpeed = 150};

/// A level to put things in, with a route "main" from the left of y 0 to x 580.
struct PlayLevel {
    /// With a roof at -300 and side walls at 0 and 600. `hasFloor` puts one at 0.
    explicit PlayLevel(const Player& player, bool hasFloor = true) {
        level.settings.rules.player = player;
        const double y = -player.height / 2;
        level.settings.rules.routes = {{.id = "main", .start = {20, y}, .goal = {580, y}, .isPlayers = true}};
        solid({{-20, -320}, {620, -300}});
        solid({{-20, -300}, {0, 600}});
        solid({{600, -300}, {620, 600}});
        if (hasFloor) {
            solid({{0, 0}, {600, 20}});
        }
    }

    [[nodiscard]] Route& route() { return level.settings.rules.routes.front(); }
    [[nodiscard]] Player& player() { return *level.settings.rules.player; }

    void add(Zone zone, const std::string& logic = "{}") {
        zone.id = zone.id.empty() ? "z" + std::to_string(level.zones.size()) : zone.id;
        zone.logic = parseJson(logic, "logic").members();
        level.zones.append(std::move(zone));
    }
    void terrain(TerrainKind kind, const Box& box, const std::string& logic = "{}") {
        add({.shape = Shape::rect(box), .terrain = kind}, logic);
    }
    void solid(const Box& box, const std::string& logic = "{}") { terrain(TerrainKind::Solid, box, logic); }
    void zone(const std::string& id, const Box& box, const std::string& logic = "{}") {
        add({.id = id, .shape = Shape::rect(box)}, logic);
    }
    /// From the floor to the roof, and 10 wide.
    static Box pillarAt(double x) { return {{x, -300}, {x + 10, 0}}; }

    [[nodiscard]] std::shared_ptr<const AnsweredRoute> answer(const RouteOptions& options = {}) const {
        return checkGame(gameOfOneLevel(std::make_shared<const Level>(level), "hall"), options).routes.at(0);
    }

    /// Each as its code and the ids of its zones or marker, with commas between.
    [[nodiscard]] QString findings() const {
        QStringList all;
        for (const auto found = answer(); const GameProblem& one : found->problems) {
            std::string line =
                one.problem.code() + (one.problem.probe ? ' ' + level.probes[*one.problem.probe].id : "");
            for (const Slot slot : one.problem.zones) {
                line += ' ' + level.zones[slot].id;
            }
            all << QString::fromStdString(line);
        }
        return all.join(", ");
    }

    Level level;
};

} // namespace zonesmith::test
