#include "allocations.h"
#include "command_line.h"
#include "doc_snippets.h"
#include "folders.h"
#include "suites.h"
#include "zonesmith/game.h"
#include "zonesmith/model/export.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/runtime/scatter.h"
#include "zonesmith/zonesmith.h"

#include <array>
#include <future>

using namespace zonesmith;
using namespace zonesmith::test;

class GameLibraryTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<std::uint32_t>;
    using Handle = std::unique_ptr<zs_zones, decltype(&zs_free)>;

    static constexpr Box field{{0, 0}, {60, 60}};

    static std::filesystem::path typedLevel() { return sourceDir() / "tests/library/c_game/level.zones"; }

    /// On whole numbers, so that many points lie on edges.
    static std::vector<Vec2> wholePoints(std::size_t count, std::uint64_t seed) {
        std::vector<Vec2> points = scatterPoints(field, count, seed);
        std::ranges::transform(points, points.begin(), [](Vec2 point) { return roundTo(1, point); });
        return points;
    }

    /// All four shapes, concave zones, and a pile 150 deep in one corner.
    static Level crowd() {
        Level level;
        for (const Vec2 at : wholePoints(80, 1)) {
            const std::array shapes{Shape::circle(at, 5), Shape::rect({at, at + Vec2{9, 6}}),
                                    Shape::triangle(at, at + Vec2{12, 0}, at + Vec2{0, 12}),
                                    Shape::polygon({at, at + Vec2{12, 4}, at + Vec2{0, 9}, at + Vec2{4, 4}}, {}, true)};
            level.zones.append({.id = std::to_string(level.zones.size()), .shape = shapes[level.zones.size() % 4]});
        }
        for (int i = 0; i < 150; ++i) {
            level.zones.append({.id = "pile" + std::to_string(i), .shape = Shape::rect({{0, 0}, {10, 10}})});
        }
        return level;
    }

    static Handle crowdInC() {
        const std::string text = formatLevel(crowd(), "crowd.zones");
        return {zs_load_memory(text.data(), text.size(), nullptr, nullptr, 0), zs_free};
    }

    // Each returns a digest of its answers.

    static std::size_t askPoints(const zs_zones* zones, const std::vector<Vec2>& points) {
        std::array<std::uint32_t, 4096> found{};
        std::array<std::uint32_t, 301> starts{};
        std::size_t digest = zs_query_batch(zones, &points[0].x, 300, found.data(), found.size(), starts.data());
        for (const Vec2 point : points) {
            digest = digest * 31 + zs_query(zones, point.x, point.y, found.data(), 4);
            digest += found[0] + starts[150];
        }
        return digest;
    }

    static std::size_t askFigures(const zs_zones* zones, const std::vector<Vec2>& points) {
        std::array<std::uint32_t, 4> found{};
        std::size_t digest = 0;
        const auto note = [&](std::size_t count) { digest = digest * 31 + count + found[0]; };
        for (std::size_t i = 0; i + 3 < points.size(); ++i) {
            const auto [x, y] = points[i];
            note(zs_query_circle(zones, x, y, 3, nullptr, found.data(), found.size()));
            note(zs_query_box(zones, x, y, x + 2, y + 2, nullptr, found.data(), found.size()));
            note(zs_query_polygon(zones, &points[i].x, 3, nullptr, found.data(), found.size()));
            note(zs_cast_ray(zones, x, y, y, x, nullptr, nullptr) ? 1 : 0);
        }
        return digest;
    }

    static std::size_t walk(zs_tracker* tracker, std::uint32_t body, const std::vector<Vec2>& points) {
        std::size_t events = 0;
        for (const Vec2 point : points) {
            events += zs_tracker_move(tracker, body, point.x, point.y);
        }
        return events;
    }

private Q_SLOTS:
    void theManualQuotesTestedCode() {
        for (const char* source :
             {"tests/library/starts/start.c", "tests/library/starts/start.cpp",
              "tests/library/installed/CMakeLists.txt", "tests/library/subdirectory/CMakeLists.txt"}) {
            QCOMPARE(snippetsMissingFrom("docs/games/library.md", source), QString());
        }
    }

    void aLevelLoadsLikeItsExport() {
        Level level = readLevelFile(typedLevel());
        level.zones.put(2, nullptr);
        const ZoneSet exported = parseZoneSet(formatGameFile(level, {}));
        const ZoneSet loaded = loadZoneSet(typedLevel());
        QCOMPARE(loaded[0].properties.find("depth")->number(), 1.5);
        QVERIFY(loaded[0] == exported[0] && loaded[1] == exported[1]);
    }

    void warnsOfSharedTypesThatAreMissing() {
        const CommandLine folder;
        Level level;
        level.settings.sharedTypes = SharedTypes{.file = folder.path("absent.json")};
        std::vector<std::string> warnings;
        (void)parseZoneSet(formatLevel(level, folder.path("a.zones")), folder.path("a.zones"), &warnings);
        QCOMPARE(warnings.size(), 1U);
        QVERIFY(warnings[0].find("absent.json") != std::string::npos);
    }

    void queriesAllocateNothing() {
        Handle zones(nullptr, zs_free);
        QVERIFY(countAllocations([&] { zones = crowdInC(); }) > 0);
        const std::vector<Vec2> points = wholePoints(300, 2);
        for (const int enabled : {1, 0}) {
            QVERIFY(zs_set_enabled(zones.get(), 3, enabled));
            QCOMPARE(countAllocations([&] {
                         askPoints(zones.get(), points);
                         askFigures(zones.get(), points);
                     }),
                     0U);
        }
    }

    void stepsStopAllocating() {
        const Handle zones = crowdInC();
        const std::vector<Vec2> points = wholePoints(60, 3);
        zs_tracker* tracker = zs_tracker_new(zones.get());
        const std::uint32_t body = zs_tracker_add(tracker, 1, 1, nullptr);
        QVERIFY(walk(tracker, body, points) > 0 && walk(tracker, body, points) > 0);
        QCOMPARE(countAllocations([&] { walk(tracker, body, points); }), 0U);
        zs_tracker_free(tracker);
    }

    void threadsShareASet() {
        const Handle zones = crowdInC();
        QVERIFY(zs_set_enabled(zones.get(), 3, 0));
        const auto play = [&](std::uint64_t seed) {
            zs_tracker* tracker = zs_tracker_new(zones.get());
            const std::size_t events = walk(tracker, zs_tracker_add(tracker, 0, 0, nullptr), wholePoints(40, seed));
            zs_tracker_free(tracker);
            const std::vector<Vec2> points = wholePoints(300, seed);
            return std::pair(events, askPoints(zones.get(), points) + askFigures(zones.get(), points));
        };
        std::array<std::future<std::pair<std::size_t, std::size_t>>, 8> players;
        for (std::size_t i = 0; i < players.size(); ++i) {
            players[i] = std::async(std::launch::async, play, i % 2);
        }
        const std::array alone{play(0), play(1)};
        for (std::size_t i = 0; i < players.size(); ++i) {
            QVERIFY(players[i].get() == alone[i % 2]);
        }
    }

    void noExceptionCrossesWhenMemoryRunsOut() {
        const std::string text = readFile(typedLevel());
        std::size_t events = 0;
        std::array<char, 200> error{};
        bool loaded = false;
        const std::function<void()> play = [&] {
            zs_zones* zones = zs_load_memory(text.data(), text.size(), nullptr, error.data(), error.size());
            loaded = zones != nullptr;
            zs_mask* mask = zs_mask_of_tag(zones, "wet");
            zs_tracker* tracker = zs_tracker_new(zones);
            const std::uint32_t body = zs_tracker_add(tracker, 1, 0, mask);
            zs_set_enabled(zones, 1, 0);
            events = zs_tracker_move(tracker, body, 5, 5);
            events += zs_tracker_move(tracker, body, 50, 5);
            zs_tracker_free(tracker);
            zs_mask_free(mask);
            zs_free(zones);
        };
        const std::size_t needed = countAllocations(play);
        QCOMPARE(events, 2U);
        for (std::size_t allowed = 0; allowed < needed; ++allowed) {
            countAllocations(play, allowed);
            QCOMPARE(loaded, error[0] == '\0');
        }
    }

    void zonesThatAreOffAreInNoAnswer() {
        const ZoneSet all(zonesOf(crowd()));
        ZoneSet some = all;
        const Handle inC = crowdInC();
        Numbers on;
        for (std::uint32_t zone = 0; zone < all.size(); ++zone) {
            some.setEnabled(zone, false);
            some.setEnabled(zone, zone % 3 != 0);
            zs_set_enabled(inC.get(), zone, zone % 3 != 0);
            if (zone % 3 != 0) {
                on.push_back(zone);
            }
        }
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, some.setEnabled(all.size(), false));
        const ZoneMask mask = ZoneMask::ofZones(all, on);
        const std::vector<Vec2> points = wholePoints(400, 4);
        const BatchAnswer batch = some.queryBatch(points);
        for (std::size_t i = 0; i < points.size(); ++i) {
            Numbers expected = all.query(points[i]);
            std::erase_if(expected, [](std::uint32_t zone) { return zone % 3 == 0; });
            Numbers found(expected.size());
            QCOMPARE(some.query(points[i], found), expected.size());
            QVERIFY(found == expected && std::ranges::equal(batch[i], expected));
            QCOMPARE(some.query(points[i], {}), expected.size());
            QCOMPARE(some.queryCircle(points[i], 4, {}), all.queryCircle(points[i], 4, {}, mask));
            QCOMPARE(some.castRay(points[i], {}).value().zone, all.castRay(points[i], {}, mask).value().zone);
        }
        for (const std::size_t capacity : {batch.zones.size() * 2, batch.zones.size(), std::size_t{50}}) {
            Numbers found(capacity);
            Numbers starts(points.size() + 1);
            QCOMPARE(zs_query_batch(inC.get(), &points[0].x, points.size(), found.data(), capacity, starts.data()),
                     batch.zones.size());
            found.resize(std::min(capacity, batch.zones.size()));
            QVERIFY(std::equal(found.begin(), found.end(), batch.zones.begin()));
            QVERIFY(std::ranges::equal(starts, batch.starts));
        }
    }

    void aZoneSwitchedOnIsSweptInTheSameStep() {
        ZoneSet zones = buildZoneSet({{.id = "trap", .shape = Shape::rect({{0, 0}, {10, 10}})}});
        zones.setEnabled(0, false);
        Tracker tracker(zones);
        const BodyId body = tracker.add();
        QVERIFY(tracker.move(body, {4, 5}).empty() && tracker.move(body, {5, 5}).empty());
        zones.setEnabled(0, true);
        QVERIFY(std::ranges::equal(tracker.move(body, {15, 5}), std::array{Event{body, 0, EventKind::Enter, 0},
                                                                           Event{body, 0, EventKind::Exit, 0.5}}));
        QCOMPARE(tracker.move(body, {5, 5}).size(), 1U);
        zones.setEnabled(0, false);
        zones.setEnabled(0, true);
        QVERIFY(tracker.refresh().empty());
    }

    void eventsFollowSwitches() {
        ZoneSet zones(zonesOf(crowd()));
        Tracker tracker(zones);
        for (const double radius : {0.0, 2.0}) {
            const BodyId body = tracker.add({.radius = radius});
            Numbers inside;
            Vec2 at{30, 30};
            for (const Vec2 dice : wholePoints(1500, 5)) {
                Numbers touched(zones.size());
                if (dice.x < 12) {
                    const auto zone = static_cast<std::uint32_t>(dice.y);
                    zones.setEnabled(zone, !zones.isEnabled(zone));
                }
                const bool rests = dice.y < 6 && !inside.empty();
                at = rests ? at : at + (dice - at) / 30;
                for (const Event& event : rests ? tracker.refresh() : tracker.move(body, at)) {
                    QCOMPARE(std::erase(inside, event.zone), event.kind == EventKind::Exit ? 1U : 0U);
                    if (event.kind == EventKind::Enter) {
                        inside.push_back(event.zone);
                    }
                }
                touched.resize(zones.queryCircle(at, radius, touched));
                QVERIFY(std::ranges::is_permutation(inside, touched));
            }
            QCOMPARE(tracker.remove(body).size(), inside.size());
        }
    }
};

ZONESMITH_SUITE(GameLibraryTest)
#include "game_library_test.moc"
