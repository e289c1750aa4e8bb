#include "suites.h"
#include "zonesmith/project/world_layout.h"

#include <QTest>

#include <random>

namespace zonesmith::test {

class WorldLayoutTest : public QObject {
    Q_OBJECT

    /// Rooms that are joined by drawn doors.
    struct Plan {
        std::size_t room(Vec2 size, std::optional<WorldPlace> place = {}) {
            MapFrame& frame = levels.emplace_back().settings.map.emplace().seen.frames.emplace_back();
            frame.box = {{}, size};
            places.push_back(std::move(place));
            return levels.size() - 1;
        }
        void door(std::size_t from, Vec2 at, std::size_t to, Vec2 arrival) {
            Zone zone{.id = "d" + std::to_string(levels[from].zones.size()), .shape = Shape::rect(Box::around(at, 4))};
            zone.door = Door{.level = "room" + std::to_string(to), .at = arrival};
            levels[from].zones.append(zone);
        }
        void join(std::size_t first, Vec2 inFirst, std::size_t second, Vec2 inSecond) {
            door(first, inFirst, second, inSecond);
            door(second, inSecond, first, inFirst);
        }
        [[nodiscard]] WorldLayout layOut(Floors floors = Floors::SideBySide) const {
            Project project;
            Game game;
            for (std::size_t level = 0; level < levels.size(); ++level) {
                project.levels.push_back({.name = "room" + std::to_string(level)});
                game.levels.push_back({.level = std::make_shared<const Level>(levels[level]), .place = places[level]});
            }
            game.project = std::make_shared<const Project>(project);
            return layOutWorld(game, linksOf(game), floors);
        }

        std::vector<Level> levels;
        std::vector<std::optional<WorldPlace>> places;
    };

    static std::size_t overlapsIn(const WorldLayout& layout) {
        std::size_t count = 0;
        for (std::size_t first = 0; first < layout.levels.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second) {
                count += layout.levels[first].box.grown(-0.01).intersects(layout.levels[second].box) ? 1 : 0;
            }
        }
        return count;
    }

private Q_SLOTS:
    void aDoorOnAnEdgePutsItsLevelBeyondThatEdge() {
        Plan plan;
        const std::size_t hall = plan.room({800, 600});
        const std::size_t east = plan.room({300, 200});
        const std::size_t north = plan.room({200, 400});
        plan.join(hall, {795, 450}, east, {10, 100});
        // Only the far level has the door.
        plan.door(north, {50, 395}, hall, {300, 10});
        const std::vector<LaidLevel> laid = plan.layOut().levels;
        QVERIFY(laid[east].box.min.x > laid[hall].box.max.x);
        QCOMPARE(laid[east].origin.y + 100, laid[hall].origin.y + 450);
        QVERIFY(laid[north].box.max.y < laid[hall].box.min.y);
        QCOMPARE(laid[north].origin.x + 50, laid[hall].origin.x + 300);
    }

    void aWorldKeepsItsPlacesAndInteriorsLieByTheirEntrances() {
        Plan plan;
        const std::size_t town = plan.room({1000, 1000}, WorldPlace{.world = "land", .at = {-500, 0}});
        const std::size_t road = plan.room({3000, 1000}, WorldPlace{.world = "land", .at = {500, 0}});
        const std::size_t inn = plan.room({200, 200});
        const std::size_t hut = plan.room({200, 200});
        plan.join(town, {200, 500}, inn, {100, 190});
        plan.join(road, {2000, 800}, hut, {100, 190});
        const WorldLayout layout = plan.layOut();
        const std::vector<LaidLevel>& laid = layout.levels;
        QVERIFY(laid[road].origin - laid[town].origin == Vec2(1000, 0));
        QCOMPARE(layout.groups.size(), 1U);
        QVERIFY(distance(laid[inn].box.center(), laid[town].origin + Vec2{200, 500}) < 500);
        QVERIFY(distance(laid[hut].box.center(), laid[road].origin + Vec2{2000, 800}) < 500);
        QCOMPARE(overlapsIn(layout), 0U);
    }

    void worldsAndFloorsLieApartUnlessFloorsAreStacked() {
        Plan plan;
        plan.room({400, 300}, WorldPlace{.world = "land"});
        plan.room({400, 300}, WorldPlace{.world = "land", .floor = -1});
        plan.room({400, 300}, WorldPlace{.world = "moon"});
        plan.room({400, 300});
        const WorldLayout apart = plan.layOut();
        QCOMPARE(overlapsIn(apart), 0U);
        QCOMPARE(apart.groups[apart.levels[1].group].floor, -1);
        QVERIFY(!apart.groups[apart.levels[2].group].floor);
        QVERIFY(apart.groups[apart.levels[3].group].isLoose);
        const WorldLayout stacked = plan.layOut(Floors::Stacked);
        QVERIFY(stacked.levels[0].box == stacked.levels[1].box);
        QCOMPARE(overlapsIn(stacked), 1U);
    }

    void aThousandLevelsNeverOverlap_data() {
        QTest::addColumn<int>("hubs");
        QTest::newRow("all from one hub") << 1;
        QTest::newRow("a tangle") << 1000;
        QTest::newRow("no doors") << 0;
    }
    void aThousandLevelsNeverOverlap() {
        QFETCH(int, hubs);
        std::mt19937 random(7);
        const auto upTo = [&](double most) { return static_cast<double>(random() % static_cast<unsigned>(most)); };
        Plan plan;
        std::vector<Vec2> sizes;
        for (int level = 0; level < 1000; ++level) {
            plan.room(sizes.emplace_back(Vec2{100 + upTo(900), 100 + upTo(600)}));
        }
        const auto somewhereIn = [&](std::size_t level) { return Vec2{upTo(sizes[level].x), upTo(sizes[level].y)}; };
        for (std::size_t level = 1; hubs > 0 && level < sizes.size(); ++level) {
            const auto other = static_cast<std::size_t>(upTo(hubs));
            plan.join(level, somewhereIn(level), other, somewhereIn(other));
        }
        const WorldLayout layout = plan.layOut();
        QCOMPARE(overlapsIn(layout), 0U);
        QVERIFY(layout == plan.layOut());
        double area = 0;
        for (const Vec2 size : sizes) {
            area += size.x * size.y;
        }
        QVERIFY(layout.bounds.width() * layout.bounds.height() < 8 * area);
    }

    void takesNoLevelsAndUnreadOnesAndVastOnes() {
        QVERIFY(Plan().layOut().bounds.isEmpty());
        Game game{.project = std::make_shared<const Project>(), .levels = {{}, {}}};
        QCOMPARE(overlapsIn(layOutWorld(game, {})), 0U);
        Plan plan;
        plan.room({maxCoordinate, maxCoordinate});
        for (int cell = 0; cell < 20; ++cell) {
            plan.join(0, {5e8, 5e8}, plan.room({0.5, 0.5}), {0.25, 0.25});
        }
        QCOMPARE(overlapsIn(plan.layOut()), 0U);
    }
};

ZONESMITH_SUITE(WorldLayoutTest)

} // namespace zonesmith::test

#include "world_layout_test.moc"
