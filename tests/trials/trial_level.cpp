#include "trial_level.h"

#include <random>

namespace zonesmith::trials {
namespace {

constexpr int columns = 20;
constexpr int rows = 12;
constexpr double tile = 16;

class Maker {
public:
    Maker(std::uint32_t seed, bool isRough) : random_(seed), isRough_(isRough) {}

    Level make() {
        choosePlayer();
        addWalls();
        addTerrain();
        Route route{.id = "main",
                    .start = standingPlace(0, 5),
                    .goal = standingPlace(12, columns),
                    .mustCross = {"trigger"},
                    .mustReachAll = true,
                    .isPlayers = true,
                    .mustFinish = true};
        addLogic(route);
        for (int i = 0; i < 3; ++i) {
            level_.probes.append({.id = "coin" + std::to_string(i),
                                  .at = {tile * below(columns) + 8, tile * below(rows) + 8},
                                  .isMarker = true});
        }
        level_.settings.rules.player = player_;
        level_.settings.rules.routes = {route};
        return std::move(level_);
    }

private:
    int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    bool oneIn(int count) { return below(count) == 0; }

    void choosePlayer() {
        const bool isTall = oneIn(2);
        player_ = {.width = isTall ? 12.0 : 10.0, .height = isTall ? 20.0 : 10.0, .runSpeed = 90.0 + 30 * below(3)};
        if (isRough_ && oneIn(3)) {
            player_.width = player_.height = tile;
        }
        if (oneIn(6)) {
            return;
        }
        player_.movement = Movement::Platformer;
        player_.gravity = 900;
        player_.fallSpeed = 300.0 + 120 * below(3);
        player_.jumpSpeed = 210.0 + 15 * below(8);
        if (oneIn(3)) {
            return;
        }
        if (oneIn(2)) {
            player_.acceleration = 900.0 + 450 * below(3);
            player_.airAcceleration = 450.0 + 450 * below(2);
        }
        player_.jumpRelease = static_cast<JumpRelease>(below(4));
        player_.jumpHoldTime = 0.1;
        player_.jumpSpeed -= player_.jumpRelease == JumpRelease::Held ? 60 : 0;
        player_.coyoteTime = oneIn(3) ? 0.1 : 0;
        player_.airJumps = oneIn(4) ? 1 : 0;
        player_.airJumpFlag = oneIn(3) ? "red" : "";
        player_.jumpSpeed -= 45 * player_.airJumps;
        player_.dropsThrough = oneIn(3);
        player_.climbSpeed = oneIn(2) ? 60 : 0;
        player_.wallJumpSpeed = oneIn(6) ? 180 : 0;
        player_.dashSpeed = oneIn(6) ? 240 : 0;
        player_.dashesAnyWay = oneIn(3);
    }

    static Box tiles(int x, int y, int width, int height) {
        return {{x * tile, y * tile}, {(x + width) * tile, (y + height) * tile}};
    }

    void add(const std::string& id, Shape shape, std::optional<TerrainKind> terrain, const Object& logic = {}) {
        level_.zones.append({.id = id.empty() ? "z" + std::to_string(level_.zones.size()) : id,
                             .shape = std::move(shape),
                             .terrain = terrain,
                             .logic = logic});
    }

    void addBlock(int x, int y, int width, int height, std::optional<TerrainKind> terrain = TerrainKind::Solid) {
        if (terrain) {
            add("", Shape::rect(tiles(x, y, width, height)), terrain);
        }
        for (int row = std::max(y, 0); row < std::min(y + height, rows); ++row) {
            for (int column = std::max(x, 0); column < std::min(x + width, columns); ++column) {
                isTaken_[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)] = true;
            }
        }
    }

    void addWalls() {
        addBlock(-1, -1, columns + 2, 1);
        addBlock(-1, 0, 1, rows + 1);
        addBlock(columns, 0, 1, rows + 1);
        if (player_.movement == Movement::TopDown) {
            addBlock(0, rows, columns, 1);
        }
        for (int x = 0, height = 3; x < columns;) {
            const int width = 1 + below(5);
            if (x > 3 && oneIn(5)) {
                if (!oneIn(4)) {
                    addBlock(x, rows, width, 1, oneIn(2) ? TerrainKind::Deadly : TerrainKind::Solid);
                }
            } else {
                height = std::clamp(height + below(5) - 2, 1, 6);
                addBlock(x, rows - height, width, height + 1);
            }
            x += width;
        }
        for (int count = 2 + below(6); count > 0; --count) {
            const bool isWide = !oneIn(3);
            const int x = below(columns);
            const int y = below(rows - 3);
            const int size = 1 + below(5);
            addBlock(x, y, isWide ? size : 1, isWide ? 1 : size);
        }
    }

    void addTerrain() {
        for (const TerrainKind kind :
             {TerrainKind::OneWay, TerrainKind::OneWay, TerrainKind::Ladder, TerrainKind::Deadly}) {
            const int x = below(columns);
            const int y = 2 + below(rows - 4);
            const int size = 2 + below(4);
            if (kind == TerrainKind::Deadly && oneIn(3)) {
                addBlock(x, y, 1, 1, kind);
            } else if (kind != TerrainKind::Deadly && oneIn(2)) {
                add("", Shape::rect(kind == TerrainKind::Ladder ? tiles(x, y, 1, size) : tiles(x, y, size, 1)), kind);
            }
        }
        for (int count = isRough_ ? below(6) : 0; count > 0; --count) {
            const Vec2 foot = standingPlace(0, columns) + Vec2{tile / 2, player_.height / 2};
            const int run = (1 + below(2)) * (oneIn(2) ? 1 : -1);
            const int rise = 1 + below(3);
            const Vec2 far = foot + Vec2{run * tile, 0};
            const TerrainKind kind = oneIn(6)   ? TerrainKind::OneWay
                                     : oneIn(8) ? TerrainKind::Deadly
                                                : TerrainKind::Solid;
            add("",
                oneIn(8) ? Shape::circle(far, 4.0 * rise)
                         : Shape::triangle(foot, far, far + Vec2{oneIn(4) ? 7.3 : 0, -rise * tile}),
                kind);
            addBlock(static_cast<int>(std::min(foot.x, far.x) / tile), static_cast<int>(foot.y / tile) - rise,
                     std::abs(run) + 1, rise, std::nullopt);
        }
    }

    /// On something, with two free tiles above that.
    Vec2 standingPlace(int from, int to) {
        for (int tries = 0; tries < 1000; ++tries) {
            const auto x = static_cast<std::size_t>(from) + static_cast<std::size_t>(below(to - from));
            const auto y = 2 + static_cast<std::size_t>(below(rows - 2));
            if (isTaken_[y][x] && !isTaken_[y - 1][x] && !isTaken_[y - 2][x]) {
                return {static_cast<double>(x) * tile + 8, static_cast<double>(y) * tile - player_.height / 2};
            }
        }
        return {from * tile + 8, tile};
    }

    static Object logicOf(const std::string& key, const std::string& flag) {
        Object logic;
        logic.append(key, Array{flag});
        return logic;
    }

    Shape spot() {
        const Vec2 at = standingPlace(0, columns);
        const Vec2 center = at - Vec2{0, tile * below(3)};
        return isRough_ && oneIn(2) ? Shape::circle(center, 5) : Shape::rect(Box::around(center, 4));
    }

    void addLogic(Route& route) {
        const Vec2 foot = standingPlace(5, 13);
        const double height = tile * (1 + below(9));
        add("trigger", Shape::rect({{foot.x - 4, foot.y + 10 - height}, {foot.x + 4, foot.y + 10}}), std::nullopt);
        if (oneIn(2)) {
            Object logic = logicOf("sets", "red");
            if (isRough_ && oneIn(8)) {
                logic.append("delay", 0.5);
            }
            add("key", spot(), std::nullopt, logic);
            const int x = 6 + below(6);
            const int y = below(4);
            add("gate", Shape::rect(tiles(x, y, 1, rows - y)), TerrainKind::Solid, logicOf("unless", "red"));
            route.order = {"key", "trigger"};
        }
        if (oneIn(6)) {
            add("thief", spot(), std::nullopt, logicOf("clears", "red"));
        }
        if (oneIn(6)) {
            const int x = below(columns);
            add("bridge", Shape::rect(tiles(x, 3 + below(6), 3, 1)), TerrainKind::Solid, logicOf("requires", "red"));
        }
        if (oneIn(5)) {
            const Shape shape = spot();
            level_.zones.append({.id = "pad", .shape = shape, .door = Door{.at = standingPlace(0, columns)}});
        }
        if (isRough_ && oneIn(4)) {
            level_.zones.append({.id = "flag", .type = "checkpoint", .shape = spot()});
        }
    }

    std::mt19937 random_;
    bool isRough_;
    Level level_;
    Player player_;
    std::array<std::array<bool, columns>, rows> isTaken_{};
};

} // namespace

Level trialLevel(std::uint32_t seed, bool isRough) { return Maker(seed, isRough).make(); }

} // namespace zonesmith::trials
