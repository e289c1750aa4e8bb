#include "box2d_recipe.h"
#include "doc_snippets.h"
#include "findings.h"
#include "real_levels.h"
#include "suites.h"
#include "zonesmith/base/json.h"
#include "zonesmith/checks/box2d.h"
#include "zonesmith/model/export.h"

#include <random>
#include <set>

namespace zonesmith::test {

class Box2dTest : public QObject {
    Q_OBJECT

    /// The library may abort on a part that it drops, so ask only about those that should be safe.
    static bool isTakenUnchanged(const Ring& part) {
        std::vector<b2Vec2> given;
        for (const Vec2 point : part) {
            given.emplace_back(static_cast<float>(point.x), static_cast<float>(point.y));
        }
        b2PolygonShape shape;
        shape.Set(given.data(), static_cast<int>(given.size()));
        return std::ranges::is_permutation(given, std::span(shape.m_vertices, static_cast<std::size_t>(shape.m_count)));
    }

    static std::vector<b2Vec2> cornersOf(const Value& part) {
        std::vector<b2Vec2> corners;
        for (const Value& point : part["points"].items()) {
            corners.emplace_back(static_cast<float>(point["x"].number()), static_cast<float>(point["y"].number()));
        }
        return corners;
    }

    static bool hasEachPartAsASensor(const b2Body& body, const Array& parts) {
        const b2Fixture* fixture = body.GetFixtureList();
        // Box2D lists the newest first.
        for (auto part = parts.rbegin(); part != parts.rend(); ++part, fixture = fixture->GetNext()) {
            const auto* shape = fixture ? dynamic_cast<const b2PolygonShape*>(fixture->GetShape()) : nullptr;
            if (!shape || !fixture->IsSensor() ||
                !std::ranges::is_permutation(cornersOf(*part),
                                             std::span(shape->m_vertices, static_cast<std::size_t>(shape->m_count)))) {
                return false;
            }
        }
        return true;
    }

private Q_SLOTS:
    void knowsTheTolerancesOfBothVersions() {
        using enum Box2dFate;
        const auto fatesOf = [](const Ring& part) {
            return std::pair(box2dOutcomeOf(part, Box2dVersion::V2_4_1).fate,
                             box2dOutcomeOf(part, Box2dVersion::V3).fate);
        };
        const auto clippedBy = [](double gap) { return Ring{{0, 0}, {1, -1}, {1, 0}, {1 - gap, 0}}; };
        const auto bluntBy = [](double gap) { return Ring{{0, 0}, {1, -1}, {1, 0}, {1 - gap, gap / 2}}; };
        QVERIFY(fatesOf(clippedBy(0.5)) == std::pair(Straightened, Straightened));
        QVERIFY(fatesOf(bluntBy(0.002)) == std::pair(Welded, Welded));
        QVERIFY(fatesOf(bluntBy(0.01)) == std::pair(Unchanged, Welded));
        QVERIFY(fatesOf(bluntBy(0.03)) == std::pair(Unchanged, Unchanged));
        QVERIFY(fatesOf({{0, 0}, {4, 0}, {2, 0.009}}) == std::pair(Unchanged, Dropped));
        QVERIFY(fatesOf({{0, 0}, {4, 0}, {2, 0.011}}) == std::pair(Unchanged, Unchanged));
        QVERIFY(fatesOf({{0, 0}, {0.002, 0}, {0, 1}}) == std::pair(Dropped, Dropped));
    }

    void newerVersionsFindNoHullAboutAFlatDiagonal() {
        const auto fateOf = [](const Ring& part) { return box2dOutcomeOf(part, Box2dVersion::V3).fate; };
        const auto leaning = [](double rise) { return Ring{{0, 0}, {1, -rise}, {4, 0}, {3, rise}}; };
        QVERIFY(fateOf(leaning(0.0099)) == Box2dFate::Dropped);
        QVERIFY(fateOf(leaning(0.0101)) == Box2dFate::Unchanged);
    }

    void newerVersionsWeldAChainOfCorners() {
        const Ring part{{0, 0}, {0.015, -0.011}, {0.03, 0}, {0.015, 1}};
        QVERIFY(box2dOutcomeOf(part, Box2dVersion::V3).fate == Box2dFate::Dropped);
        QVERIFY(box2dOutcomeOf(part, Box2dVersion::V2_4_1).fate == Box2dFate::Unchanged);
    }

    void theRecipeLeavesOutWhatWouldAbort() {
        const Level level = levelOfZones({{.id = "speck", .shape = Shape::triangle({0, 0}, {0.05, 0}, {0, 32})}});
        const Value game = parseJson(formatGameFile(level, {.yUp = true, .pixelsPerUnit = 32}), "game.json");
        b2World world({0, 0});
        QVERIFY(!addZone(world, game["zones"].items().at(0))->GetFixtureList());
    }

    void agreesWithTheLibraryOnSmallParts() {
        std::mt19937 random(24);
        const auto upTo = [&](double most) { return static_cast<double>(random() % 10'000) * most / 10'000; };
        std::map<Box2dFate, int> seen;
        for (int round = 0; round < 3000; ++round) {
            Ring points(7);
            std::ranges::generate(points, [&] { return Vec2{5 + upTo(0.03), 5 + upTo(0.03)}; });
            const Ring part = convexHull(points);
            const Box2dFate fate = box2dOutcomeOf(part, Box2dVersion::V2_4_1).fate;
            ++seen[fate];
            QVERIFY(fate == Box2dFate::Dropped || isTakenUnchanged(part) == (fate == Box2dFate::Unchanged));
        }
        QVERIFY(seen[Box2dFate::Welded] > 50 && seen[Box2dFate::Unchanged] > 50);
    }

    void theRecipeReportsABodyEnteringZones() {
        const Ring corner{{320, 0}, {448, 0}, {448, 128}, {416, 128}, {416, 32}, {320, 32}};
        const Level level = levelOfZones({{.id = "a", .name = "Well", .shape = Shape::circle({160, 96}, 32)},
                                          {.id = "b", .name = "Hall", .shape = Shape::polygon(corner, {}, true)},
                                          {.id = "c", .name = "Sky", .shape = Shape::rect({{0, -128}, {640, -64}})}});
        const Value game = parseJson(formatGameFile(level, {.yUp = true, .pixelsPerUnit = 32}), "game.json");
        b2World world({0, 0});
        ZoneListener listener;
        addZones(world, game, listener);
        b2BodyDef player;
        player.type = b2_dynamicBody;
        player.position = {0, -3};
        player.linearVelocity = {5, 0};
        b2CircleShape ball;
        ball.m_radius = 0.2F;
        world.CreateBody(&player)->CreateFixture(&ball, 1);
        b2BodyDef othersSensor;
        othersSensor.position = {2, -3};
        othersSensor.userData.pointer = 1;
        world.CreateBody(&othersSensor)->CreateFixture(&ball, 0)->SetSensor(true);
        for (int step = 0; step < 240; ++step) {
            world.Step(1.0F / 60, 8, 3);
        }
        QCOMPARE(listener.entered, (std::vector<std::string>{"Well", "Hall"}));
        QCOMPARE(snippetsMissingFrom("docs/games/godot-box2d.md", "tests/core/checks/box2d_recipe.h"), QString());
    }

    void takesEveryPartOfTheRealLevelsOrWarns() {
        if (!std::filesystem::exists(sharedDir() / "levels")) {
            QSKIP("The shared maps are absent");
        }
        std::size_t taken = 0;
        std::size_t warnings = 0;
        for (Level& level : exportableRealLevels()) {
            const ExportOptions options{.yUp = true, .pixelsPerUnit = 32};
            level.settings.exports = {{.path = "game.json", .options = options}};
            std::set<std::string> warned;
            for (const Problem& problem : checkLevel(level)) {
                QVERIFY2(problem.code() != "float-distortion", problem.message.c_str());
                if (problem.code() == "box2d-shape") {
                    warned.insert(level.zones[problem.zones.front()].id);
                }
            }
            warnings += warned.size();
            const Value game = parseJson(formatGameFile(level, options), "game.json");
            b2World world({0, 0});
            for (const Value& zone : game["zones"].items()) {
                if (!warned.contains(zone["id"].text())) {
                    QVERIFY(hasEachPartAsASensor(*addZone(world, zone), zone["parts"].items()));
                    taken += zone["parts"].items().size();
                }
            }
        }
        qInfo("%zu parts taken unchanged, %zu zones warned of", taken, warnings);
        QVERIFY(taken > 500 && warnings < taken / 100);
    }
};

ZONESMITH_SUITE(Box2dTest)

} // namespace zonesmith::test

#include "box2d_test.moc"
