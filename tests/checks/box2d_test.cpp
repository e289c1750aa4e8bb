#include "findings.h"
#include "folders.h"
#include "suites.h"
#include "zonesmith/checks/box2d.h"
#include "zonesmith/format/export.h"
#include "zonesmith/format/json.h"
#include "zonesmith/format/level_file.h"
#include "zonesmith/import/import.h"

#include <box2d/b2_polygon_shape.h>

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

    static std::vector<Level> realLevels() {
        std::vector<Level> levels;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sharedDir() / "levels")) {
            if (entry.path().extension() == ".zones") {
                levels.push_back(loadLevel(entry.path()));
            } else if (entry.path().extension() == ".tmx" || entry.path().extension() == ".tmj") {
                const Map map = readMap({.file = entry.path()});
                Level& level = levels.emplace_back();
                Edit edit(level);
                importMap(edit, {.file = entry.path(), .layers = defaultLayerKeys(map)}, map);
                edit.finish().applyTo(level);
            }
        }
        return levels;
    }

    static void makeExportable(Level& level) {
        Edit edit(level);
        level.zones.forEach([&](Slot slot, const Zone& zone) {
            if (const Convexity found = judgeShape(zone.shape); !found.isUsable()) {
                edit.zones.remove(slot);
            } else if (found.verdict == Verdict::Concave) {
                edit.zones.modify(slot).shape.split = true;
            }
        });
        edit.finish().applyTo(level);
    }

private Q_SLOTS:
    void knowsTheTolerancesOfBothVersions() {
        using enum Box2dFate;
        const auto fatesOf = [](const Ring& part) {
            return std::pair(box2dOutcomeOf(part, Box2dVersion::V2_4).fate,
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

    void agreesWithTheLibraryOnSmallParts() {
        std::mt19937 random(24);
        const auto upTo = [&](double most) { return static_cast<double>(random() % 10'000) * most / 10'000; };
        std::map<Box2dFate, int> seen;
        for (int round = 0; round < 3000; ++round) {
            Ring points(7);
            std::ranges::generate(points, [&] { return Vec2{5 + upTo(0.03), 5 + upTo(0.03)}; });
            const Ring part = convexHull(points);
            const Box2dFate fate = box2dOutcomeOf(part, Box2dVersion::V2_4).fate;
            ++seen[fate];
            QVERIFY(fate == Box2dFate::Dropped || isTakenUnchanged(part) == (fate == Box2dFate::Unchanged));
        }
        QVERIFY(seen[Box2dFate::Welded] > 50 && seen[Box2dFate::Unchanged] > 50);
    }

    void takesEveryPartOfTheRealLevelsOrWarns() {
        if (!std::filesystem::exists(sharedDir() / "levels")) {
            QSKIP("The shared maps are absent");
        }
        std::size_t taken = 0;
        std::size_t warnings = 0;
        for (Level& level : realLevels()) {
            makeExportable(level);
            const ExportOptions options{.yUp = true, .pixelsPerUnit = 32};
            level.settings.exports = {{.path = "game.json", .options = options}};
            std::set<std::string> warned;
            for (const Problem& problem : checkLevel(level)) {
                QVERIFY2(problem.code != "float-distortion", problem.message.c_str());
                if (problem.code == "box2d-shape") {
                    warned.insert(level.zones[problem.zones.front()].id);
                }
            }
            warnings += warned.size();
            const Value game = parseJson(formatGameFile(level, options), "game.json");
            for (const Value& zone : game["zones"].items()) {
                for (const Value& written : warned.contains(zone["id"].text()) ? Array{} : zone["parts"].items()) {
                    Ring part;
                    for (const Value& point : written["points"].items()) {
                        part.push_back({point["x"].number(), point["y"].number()});
                    }
                    QVERIFY(isTakenUnchanged(part));
                    ++taken;
                }
            }
        }
        QVERIFY(taken > 500 && warnings < taken / 100);
    }
};

ZONESMITH_SUITE(Box2dTest)

} // namespace zonesmith::test

#include "box2d_test.moc"
