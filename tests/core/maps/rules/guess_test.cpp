#include "../ldtk/sample_project.h"
#include "../tiled/map_folder.h"
#include "folders.h"
#include "suites.h"
#include "tile_maps.h"
#include "zonesmith/maps/guess.h"
#include "zonesmith/maps/roles.h"
#include "zonesmith/maps/terrain.h"

namespace zonesmith::test {

class GuessTest : public QObject {
    Q_OBJECT

    const MapFolder folder_;

    static double tilesOf(const Map& map, TerrainKind kind = TerrainKind::Solid) {
        return Terrain(map, guessRules(map)).areaOf(kind) / 256;
    }

    /// In the order of the map.
    static QString rolesIn(const Map& map, const MapRules& rules) {
        QStringList roles;
        for (const MapThing& thing : map.layers.at(0).things) {
            roles << QString::fromStdString(
                std::string(roleNames[static_cast<std::size_t>(roleOf(rules, map.layers[0], thing))]));
        }
        return roles.join(' ');
    }

private Q_SLOTS:
    void namesCountInSeveralSpellings_data() {
        QTest::addColumn<bool>("isWall");
        for (const char* name : {"Collisions", "TileCollider2", "fence_blocking", "SOLIDS", "Kollision", "colisiones",
                                 "Walls", "not walkable", "Murs", "碰撞层"}) {
            QTest::newRow(name) << true;
        }
        for (const char* name : {"Collectables", "bridge_nonblocking", "no collision", "Background Walls",
                                 "Wall shadows", "Tile Layer 1"}) {
            QTest::newRow(name) << false;
        }
    }

    void namesCountInSeveralSpellings() {
        QFETCH(const bool, isWall);
        QCOMPARE(tilesOf(folder_.read(tiledMap(3, 3, tileLayer(QTest::currentDataTag(), {"...", ".1.", "..."})))),
                 isWall ? 1 : 0);
    }

    void aPictureOfWallsGivesWayToCollisions() {
        QCOMPARE(tilesOf(folder_.read(tiledMap(3, 1, tileLayer("Walls", {"11."}) + tileLayer("Collision", {"..1"})))),
                 1);
    }

    void commonStylesGiveTheirWalls_data() {
        QTest::addColumn<QString>("layers");
        QTest::addColumn<double>("tiles");
        const auto row = [](const char* name, const std::string& layers, double tiles) {
            QTest::newRow(name) << QString::fromStdString(layers) << tiles;
        };
        const auto box = [](int column, const std::string& attributes, const std::string& flag = "") {
            return "<object x='" + std::to_string(16 * column) + "' y='16' width='16' height='16' " + attributes + '>' +
                   (flag.empty() ? "" : "<properties><property type='bool' " + flag + "/></properties>") + "</object>";
        };
        const auto objects = [](const std::string& name, const std::string& content) {
            return "<objectgroup name='" + name + "'>" + content + "</objectgroup>";
        };
        const std::vector<std::string> ring{"1111", "1..1", "1..1", "1111"};
        const std::vector<std::string> full(4, "1111");
        row("one collider among walls", tileLayer("Walls", ring) + objects("Colliders", box(1, "")), 13);
        row("ground beside platforms",
            tileLayer("Ground", {"....", "....", "....", "1111"}) + tileLayer("Platforms", {".11."}), 6);
        row("a floor that is called a wall", tileLayer("Wall", full) + tileLayer("Walls", ring), 12);
        row("groups",
            "<group name='Background'>" + tileLayer("Walls", {".11."}) + "</group><group name='Collision'>" +
                tileLayer("Walls", {"1..."}) + "</group>",
            1);
        row("shapes behind the level", tileLayer("Background", {"22.."}) + tileLayer("World", {"...2"}), 0.5);
        row("a layer's property",
            objects("A", "<properties><property name='collidable' value='true'/></properties>" + box(0, "")), 1);
        row("an object's property",
            objects("A", box(0, "type='Crate'", "name='collidable' value='true'") + box(1, "type='Crate'")), 1);
        row("exceptions",
            objects("solid",
                    box(0, "") + box(1, "", "name='sensor' value='true'") + box(2, "", "name='oneway' value='true'")),
            1);
        row("named walls among actors", objects("Obstacles", box(0, "name='wall'") + box(1, "name='zombie'")), 1);
        row("a long name", objects("A", box(0, "name='block_puzzle_solved'")), 0);
        row("pipes", objects("ground", box(0, "")) + objects("pipes", box(1, "")) + objects("coins", box(2, "")), 2);
    }

    void commonStylesGiveTheirWalls() {
        QFETCH(const QString, layers);
        QFETCH(const double, tiles);
        QCOMPARE(tilesOf(folder_.read(tiledMap(4, 4, layers.toStdString()))), tiles);
    }

    void tilesSpeakForThemselves() {
        const Map map = folder_.read(tiledMap(4, 1, tileLayer("World", {"1234"})));
        QCOMPARE(tilesOf(map), 1.5);
        QCOMPARE(tilesOf(map, TerrainKind::Ladder), 1);
    }

    void whatEnclosesThePlayAreaIsItsWall() {
        const std::string floor = tileLayer("A", {"111111", "111111", "111111", "111111", "111111"});
        const std::string ring = tileLayer("B", {"111111", "1....1", "1.....", "1....1", "111111"});
        const std::string flowers = tileLayer("C", {"..1...", "1....1", "...1..", "1....1", "..1.1."});
        QCOMPARE(tilesOf(folder_.read(tiledMap(6, 5, floor + ring + flowers))), 17);
        QCOMPARE(tilesOf(folder_.read(tiledMap(6, 5, floor + flowers))), 0);
    }

    void anIntGridsWaterIsNoWall() {
        const SampleProject project;
        QCOMPARE(tilesOf(project.read(ground(4, 1, "1,2,2,0"))), 0.25);
    }

    void objectsGoByWhatTheySayAndCarry() {
        const Map map = folder_.read(tiledMap(
            9, 9,
            "<objectgroup name='Stuff'>"
            "<object id='1' gid='1' x='0' y='16'/>"
            "<object id='2' gid='1' x='0' y='16' name='north door'/>"
            "<object id='3' gid='1' x='0' y='16'><properties><property name='gold' value='5'/></properties></object>"
            "<object id='4' gid='1' x='0' y='16' type='Hole'><properties><property name='toMap' "
            "value='cave'/></properties></object>"
            "<object id='5' gid='2' x='0' y='16'/>"
            "<object id='6' name='guard patrol'><polygon points='0,0 9,0 9,9'/></object>"
            "<object id='7' type='decoration' width='9' height='9'/>"
            "<object id='8' type='collider' width='9' height='9'/>"
            "<object id='9' type='spikes' width='9' height='9'/>"
            "<object id='10' name='start' x='3'><point/></object></objectgroup>"));
        QCOMPARE(rolesIn(map, {}), "backdrop backdrop backdrop backdrop backdrop zone zone zone zone marker");
        MapRules rules = guessRules(map);
        QCOMPARE(rolesIn(map, rules), "backdrop zone marker zone solid path backdrop solid zone marker");

        // The rule for bare sprites matches those with shapes or properties too, which must keep their roles.
        const std::vector<ThingGroup> groups = groupsOf(map.layers[0]);
        const auto bare = std::ranges::find(groups, map.layers[0].things.data(),
                                            [](const ThingGroup& group) { return group.things.front(); });
        chooseRole(rules, map.layers[0], groups, static_cast<std::size_t>(bare - groups.begin()), Role::Deadly);
        QCOMPARE(rolesIn(map, rules), "deadly zone marker zone solid path backdrop solid zone marker");
    }

    void aSlopeLacksTheCornerAwayFromOtherWalls() {
        const Map map = folder_.read(tiledMap(9, 9,
                                              "<objectgroup name='solid'><object id='1' y='32' width='64' height='16'/>"
                                              "<object id='2' width='16' height='32'/><object id='3' type='ramp' "
                                              "x='16' y='16' width='32' height='16'/></objectgroup>"));
        const Terrain terrain(map, guessRules(map));
        QVERIFY(terrain.isAt({18, 30}, TerrainKind::Solid) && !terrain.isAt({46, 18}, TerrainKind::Solid));
    }

    void realGamesGiveTheirWalls_data() {
        QTest::addColumn<double>("area");
        QTest::addColumn<int>("zones");
        // Counted from the files by a script of its own.
        QTest::newRow("The-Stolen-Crown-RPG/resources/tmx/town.tmx") << 61184.0 << 10;
        QTest::newRow("Tuxemon/mods/tuxemon/maps/taba_town.tmx") << 328448.0 << 75;
        QTest::newRow("ldtk/app/extraFiles/samples/Typical_2D_platformer_example.ldtk") << 526336.0 << 11;
        QTest::newRow("community-rpg/resources/maps/farmhouse.json") << 107520.0 << 2;
    }

    void realGamesGiveTheirWalls() {
        QFETCH(const double, area);
        QFETCH(const int, zones);
        const std::filesystem::path file = sharedDir() / "games" / QTest::currentDataTag();
        if (!exists(file)) {
            QSKIP("The shared games are absent.");
        }
        Map map = readMap({.file = file});
        const MapRules rules = guessRules(map);
        QCOMPARE(Terrain(map, rules).areaOf(TerrainKind::Solid), area);
        sortThings(map, rules);
        std::ptrdiff_t found = 0;
        for (const MapLayer& layer : map.layers) {
            found += layer.byDefault ? std::ssize(layer.zones) : 0;
        }
        QCOMPARE(found, zones);
    }
};

ZONESMITH_SUITE(GuessTest)

} // namespace zonesmith::test

#include "guess_test.moc"
