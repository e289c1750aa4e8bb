#include "../ldtk/sample_project.h"
#include "../tiled/map_folder.h"
#include "suites.h"
#include "tile_maps.h"
#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/maps/likenesses.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/terrain.h"

#include <random>

namespace zonesmith::test {

class TerrainTest : public QObject {
    Q_OBJECT

    static constexpr TerrainKind solid = TerrainKind::Solid;
    const MapFolder folder_;

    static double areaBy(const Map& map, const std::vector<TileRule>& rules, TerrainKind kind = solid) {
        return Terrain(map, {.tiles = rules}).areaOf(kind);
    }

private Q_SLOTS:
    void tilesAreChosenByLayerClassPropertyAndId() {
        const Map map =
            folder_.read(tiledMap(4, 1, tileLayer("Trees_blocking", {"1234"}) + tileLayer("Floor", {"...4"})));
        QCOMPARE(areaBy(map, {{.match = {.layer = "*_BLOCKING"}, .terrain = solid}}), 4 * 256);
        QCOMPARE(areaBy(map, {{.match = {.layer = "blocking"}, .terrain = solid}}), 0);
        QCOMPARE(areaBy(map, {{.match = {.property = "collides"}, .terrain = solid}}), 256);
        QCOMPARE(areaBy(map, {{.match = {.property = "collides", .value = false}, .terrain = solid}}), 0);
        QCOMPARE(areaBy(map, {{.match = {.name = "set"}, .ids = std::pair(1, 2), .terrain = solid}}), 512);
        QCOMPARE(areaBy(map, {{.terrain = solid, .byShapes = true}}), 128);
        const std::vector<TileRule> withLadder{{.terrain = solid},
                                               {.match = {.type = "Ladder"}, .terrain = TerrainKind::Ladder},
                                               {.ids = std::pair(0, 0)}};
        QCOMPARE(areaBy(map, withLadder), 512);
        QCOMPARE(areaBy(map, withLadder, TerrainKind::Ladder), 256);
    }

    void aStarInANameIsNoPattern() {
        QVERIFY(matchesPattern(patternFor("a*b\\"), "a*b\\") && !matchesPattern(patternFor("a*b"), "aab"));
        QVERIFY(matchesPattern("a*b*c", "A-b-C") && !matchesPattern("ab*ba", "aba"));
    }

    void collisionShapesFollowFlipsAndOffsets_data() {
        QTest::addColumn<quint32>("flips");
        QTest::addColumn<QPointF>("rightAngle");
        QTest::newRow("none") << 0U << QPointF(15, 15);
        QTest::newRow("across") << 4U << QPointF(1, 15);
        QTest::newRow("down") << 2U << QPointF(15, 1);
        QTest::newRow("half turn") << 6U << QPointF(1, 1);
        QTest::newRow("quarter turn clockwise") << 5U << QPointF(1, 15);
        QTest::newRow("quarter turn back") << 3U << QPointF(15, 1);
    }

    void collisionShapesFollowFlipsAndOffsets() {
        QFETCH(const quint32, flips);
        QFETCH(const QPointF, rightAngle);
        const Map map = folder_.read(
            tiledMap(1, 1,
                     "<group offsetx='100'><layer name='a' width='1' height='1' offsety='50'><data encoding='csv'>" +
                         std::to_string(flips << 29U | 2U) + "</data></layer></group>"));
        const Terrain terrain(map, {.tiles = {{.terrain = solid, .byShapes = true}}});
        const Vec2 corner{rightAngle.x(), rightAngle.y()};
        QVERIFY(terrain.isAt(Vec2{100, 50} + corner, solid));
        QVERIFY(!terrain.isAt(Vec2{116, 66} - corner, solid));
        QCOMPARE(terrain.areaOf(solid), 128);
    }

    void everyOrientationHasItsOwnCells_data() {
        QTest::addColumn<QString>("attributes");
        QTest::addColumn<double>("cellArea");
        QTest::addColumn<QPointF>("lastCell");
        QTest::newRow("isometric") << "orientation='isometric'" << 256.0 << QPointF(32, 24);
        QTest::newRow("staggered") << "orientation='staggered' staggeraxis='y' staggerindex='odd'" << 256.0
                                   << QPointF(64, 16);
        QTest::newRow("hexagonal") << "orientation='hexagonal' staggeraxis='x' staggerindex='even' hexsidelength='16'"
                                   << 384.0 << QPointF(40, 24);
        QTest::newRow("oblique") << "orientation='oblique' skewx='8'" << 512.0 << QPointF(60, 24);
    }

    void everyOrientationHasItsOwnCells() {
        QFETCH(const QString, attributes);
        QFETCH(const double, cellArea);
        QFETCH(const QPointF, lastCell);
        const std::string grid = "tilewidth='32' tileheight='16' " + attributes.toStdString();
        const MapRules rules{.tiles = {{.terrain = solid}}};
        const Map one = folder_.read(tiledMap(2, 2, tileLayer("a", {"..", ".1"}), grid));
        QCOMPARE(boundsOf(Terrain(one, rules).merged(solid, 1).at(0)).center(), (Vec2{lastCell.x(), lastCell.y()}));
        QVERIFY(one.tileLayers.at(0).tileAt({lastCell.x(), lastCell.y()}));
        const std::vector<Shape> all =
            Terrain(folder_.read(tiledMap(2, 2, tileLayer("a", {"11", "11"}), grid)), rules).merged(solid, 1);
        QCOMPARE(all.size(), 1U);
        QCOMPARE(areaOf(all[0]), 4 * cellArea);
    }

    void objectsGiveAreasLinesAndTheirTilesShapes() {
        const Map map =
            folder_.read(tiledMap(9, 9,
                                  "<objectgroup name='a'>"
                                  "<object id='1' type='wall' x='0' y='0' width='10' height='10'/><object id='2' "
                                  "type='wall' x='5' y='0' width='10' height='10'/>"
                                  "<object id='3' type='wall' x='0' y='40'><polyline points='0,0 30,0'/></object>"
                                  "<object id='4' gid='2' x='100' y='100' width='32' height='32' rotation='90'/>"
                                  "<object id='5' name='ramp' x='0' y='60' width='20' height='10'/></objectgroup>"));
        const Terrain terrain(
            map, {.objects = {{.match = {.type = "wall"}, .role = Role::Solid},
                              {.role = Role::Deadly, .byShapes = true},
                              {.match = {.name = "ramp"}, .role = Role::OneWay, .slope = Corner::TopLeft}}});
        QCOMPARE(terrain.areaOf(solid), 150);
        QCOMPARE(terrain.piecesIn(terrain.bounds(), solid).lines, (std::vector<Ring>{{{0, 40}, {30, 40}}}));
        QCOMPARE(terrain.areaOf(TerrainKind::Deadly), 512);
        QVERIFY(terrain.isAt({101, 131}, TerrainKind::Deadly) && !terrain.isAt({131, 101}, TerrainKind::Deadly));
        QVERIFY(terrain.isAt({19, 69}, TerrainKind::OneWay) && !terrain.isAt({1, 61}, TerrainKind::OneWay));
    }

    void floorsOfAnLdtkWorldStayApart() {
        const SampleProject project;
        const Map map =
            readMap(project.write("'worldLayout': 'Free', 'levels': [" + levelOf("Up", ground(2, 1, "1,0")) + ',' +
                                  levelOf("Down", ground(2, 1, "2,1"), ", 'worldDepth': -1") + ']'));
        const MapTerrain terrain(map, MapRules{.tiles = {{.match = {.type = "wall"}, .terrain = solid}}});
        QVERIFY(terrain.on(0).isAt({4, 4}, solid) && !terrain.on(0).isAt({12, 4}, solid));
        QVERIFY(!terrain.on(-1).isAt({4, 4}, solid) && terrain.on(-1).isAt({12, 4}, solid));
    }

    /// Counting cells, outlining them and asking at points are three ways to one answer.
    void randomLayersAgreeWithTheirCells() {
        std::mt19937 random(12);
        for (int round = 0; round < 6; ++round) {
            constexpr int columns = 70;
            std::array<std::vector<std::string>, 3> layers;
            for (std::vector<std::string>& rows : layers) {
                rows.assign(4, std::string(columns, '.'));
                for (std::string& row : rows) {
                    std::ranges::generate(row, [&] { return "....12"[random() % 6]; });
                }
            }
            const Map map = folder_.read(tiledMap(columns, 4,
                                                  tileLayer("a", layers[0]) + tileLayer("b", layers[1]) +
                                                      tileLayer("c", layers[2], "offsetx='8'")));
            const Terrain terrain(map, {.tiles = {{.terrain = solid}, {.terrain = solid, .byShapes = true}}});
            const std::vector<Shape> merged = terrain.merged(solid, 1);
            QVERIFY(std::abs(terrain.areaOf(solid) - shaping::unionOfAreas(merged).size()) < 1e-6);
            for (int sample = 0; sample < 300; ++sample) {
                const Vec2 point{static_cast<double>(random() % (columns * 16 - 8)) + 8.3,
                                 static_cast<double>(random() % 64) + 0.4};
                const auto isIn = [&](std::size_t layer) {
                    const Vec2 at = point - Vec2{layer == 2 ? 8.0 : 0.0, 0};
                    const char gid =
                        layers[layer][static_cast<std::size_t>(at.y / 16)][static_cast<std::size_t>(at.x / 16)];
                    return gid == '1' || (gid == '2' && std::fmod(at.x, 16) + std::fmod(at.y, 16) > 16);
                };
                const bool expected = isIn(0) || isIn(1) || isIn(2);
                QCOMPARE(terrain.isAt(point, solid), expected);
                QCOMPARE(std::ranges::any_of(merged, [&](const Shape& shape) { return contains(shape, point); }),
                         expected);
            }
        }
    }

    void pointingOffersWhatIsThere() {
        const Map map = folder_.read(twoRooms('3', "<object id='1' name='crate' gid='1' x='64' y='48'/>"));
        const Likenesses found = likenessesAt(map, {.tiles = {{.terrain = solid}}}, {70, 40}, 1, 0);
        QStringList subjects;
        std::ranges::transform(found.objects, std::back_inserter(subjects),
                               [](const auto& rule) { return QString::fromStdString(subjectOf(rule)); });
        std::ranges::transform(found.tiles, std::back_inserter(subjects),
                               [](const auto& rule) { return QString::fromStdString(subjectOf(rule)); });
        QCOMPARE(
            subjects.join(';').remove('"'),
            "Sprites named crate on Things;Objects on Things;Tiles of class Ladder;Tile 2 of set;Tiles on Collision");
        QVERIFY(found.tiles[0].terrain == solid);
    }
};

ZONESMITH_SUITE(TerrainTest)

} // namespace zonesmith::test

#include "terrain_test.moc"
