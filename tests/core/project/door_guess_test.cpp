#include "game_folder.h"
#include "ldtk_game.h"
#include "suites.h"
#include "zonesmith/project/door_guess.h"

namespace zonesmith::test {

class DoorGuessTest : public QObject {
    Q_OBJECT

    struct Trip {
        std::string from;
        std::string to;
        Vec2 tile; ///< Where the body should arrive.
        int spawnId = 0;
        std::string number = std::to_string(spawnId);
    };

    struct Spelled {
        MapObject door;
        MapObject spawn;
    };

    static QStringList atWaysBack() {
        return {"cave>hall 24,24", "hall>cave 40,24", "hall>tower 72,24", "tower>hall 56,24"};
    }
    static QStringList atSpawns() {
        return {"cave>hall 24,40", "hall>cave 40,40", "hall>tower 72,40", "tower>hall 56,40"};
    }

    /// Of a hall with doors to a cave and a tower, and back.
    static QStringList linksWhenSpelled(const std::function<Spelled(const Trip&)>& spell) {
        std::map<std::string, std::vector<MapObject>> maps;
        int id = 0;
        for (const Trip& trip : {Trip{"hall", "cave", {2, 2}, 11}, Trip{"cave", "hall", {1, 2}, 12},
                                 Trip{"hall", "tower", {4, 2}, 13}, Trip{"tower", "hall", {3, 2}, 14}}) {
            Spelled both = spell(trip);
            both.door.id = ++id;
            both.door.tile = {static_cast<double>(id), 1};
            maps[trip.from].push_back(both.door);
            both.spawn.id = trip.spawnId;
            both.spawn.tile = trip.tile;
            both.spawn.isPoint = true;
            maps[trip.to].push_back(both.spawn);
        }
        const GameFolder folder;
        for (const auto& [name, objects] : maps) {
            folder.put("maps/" + name + ".tmx",
                       roomWith(objects, {{"code", "code of " + std::to_string(name.size()) + name[0]}}));
        }
        folder.init();
        const Game game = folder.game();
        return std::ranges::any_of(linksOf(game), [](const Link& link) { return link.door.isMarker; })
                   ? QStringList{"a door is a marker"}
                   : folder.links();
    }

private Q_SLOTS:
    void aMapAndANamedPlace() {
        const auto spell = [](const Trip& trip) {
            return Spelled{
                {.type = "warp",
                 .properties = {{"targetMap", "../maps/" + trip.to + ".tmx"}, {"targetSpawn", "gate" + trip.number}}},
                {.name = "gate" + trip.number}};
        };
        QCOMPARE(linksWhenSpelled(spell), atSpawns());
    }

    void aPlaceKnownByAPropertyWithNoTellingName() {
        const auto spell = [](const Trip& trip) {
            return Spelled{{.name = "Transition", .properties = {{"target", trip.to}, {"pos", "p" + trip.number}}},
                           {.name = "Player", .properties = {{"pos", "p" + trip.number}}}};
        };
        QCOMPARE(linksWhenSpelled(spell), atSpawns());
    }

    void theNameAndAnObjectId() {
        const auto spell = [](const Trip& trip) {
            return Spelled{{.name = QString::fromStdString(trip.to).toUpper().toStdString(),
                            .type = "Portal",
                            .properties = {{"targetId", trip.spawnId}}},
                           {.type = "spawn"}};
        };
        QCOMPARE(linksWhenSpelled(spell), atSpawns());
    }

    void theClassAndASpawnThatNamesTheOldMap() {
        const auto spell = [](const Trip& trip) {
            return Spelled{{.name = "portal", .type = trip.to, .isSprite = true},
                           {.name = "start point", .properties = {{"state", trip.from}}}};
        };
        QCOMPARE(linksWhenSpelled(spell), atSpawns());
    }

    void namesWithAPrefix() {
        const auto spell = [](const Trip& trip) {
            return Spelled{{.name = "to_" + trip.to}, {.name = "from_" + trip.from}};
        };
        QCOMPARE(linksWhenSpelled(spell), atSpawns());
    }

    void aPropertyCountsBeforeANameThatSaysTheSame() {
        const auto spell = [](const Trip& trip) {
            return Spelled{{.name = "To " + trip.to, .properties = {{"map", trip.to}, {"spawn", "s" + trip.number}}},
                           {.name = "s" + trip.number}};
        };
        QCOMPARE(linksWhenSpelled(spell), atSpawns());
    }

    void aLevelAndAPlaceInOneText() {
        const auto spell = [](const Trip& trip) {
            return Spelled{{.properties = {{"dest", trip.to + ":s" + trip.number}}}, {.name = "s" + trip.number}};
        };
        QCOMPARE(linksWhenSpelled(spell), atSpawns());
    }

    void aMapKnownByAProperty() {
        const auto spell = [](const Trip& trip) {
            return Spelled{{.properties = {{"destination", "code of " + std::to_string(trip.to.size()) + trip.to[0]},
                                           {"entry", "s" + trip.number}}},
                           {.name = "s" + trip.number}};
        };
        QCOMPARE(linksWhenSpelled(spell), atSpawns());
    }

    void positions_data() {
        QTest::addColumn<int>("scheme");
        QTest::newRow("tiles") << 0;
        QTest::newRow("pixels") << 1;
        QTest::newRow("tiles from the bottom") << 2;
        QTest::newRow("a pair in a text") << 3;
        QTest::newRow("a command among others") << 4;
        QTest::newRow("columns and rows") << 5;
        QTest::newRow("the position first") << 6;
        QTest::newRow("a call within a script") << 7;
    }

    void positions() {
        QFETCH(int, scheme);
        const auto spell = [&](const Trip& trip) {
            const int x = static_cast<int>(trip.tile.x);
            const int y = static_cast<int>(trip.tile.y);
            const std::string pair = std::to_string(x) + ',' + std::to_string(y);
            const std::array<Properties, 8> schemes{{
                {{"dest_map", trip.to}, {"dest_x", x}, {"dest_y", y}, {"offset_x", 1}, {"offset_y", 1}},
                {{"DEST_MAP", trip.to}, {"DEST_X", 16 * x + 8}, {"DEST_Y", 16 * y + 8}},
                {{"map", trip.to}, {"x", x}, {"y", 7 - y}},
                {{"teleportTo", trip.to + ':' + pair}},
                {{"act1", "play_music " + trip.to},
                 {"act" + std::to_string(trip.spawnId), "warp " + trip.to + ".tmx," + pair + ",0.3"}},
                {{"room", trip.to}, {"toCol", x}, {"toRow", y}},
                {{"action", "teleport " + pair + ' ' + trip.to}},
                {{"script", "fade(" + trip.number + "); changeMap(&quot;" + trip.to + "&quot;, " + pair + "); heal()"}},
            }};
            return Spelled{{.properties = schemes.at(static_cast<std::size_t>(scheme))}, {}};
        };
        QCOMPARE(linksWhenSpelled(spell), atSpawns());
    }

    void theDoorThatLeadsBack() {
        const auto spell = [](const Trip& trip) {
            return Spelled{{.properties = {{"beyond", trip.to + ".json"}}, .isSprite = true}, {}};
        };
        QCOMPARE(linksWhenSpelled(spell), atWaysBack());
    }

    void anIdThatOnlyTellsApartTheDoorsBetweenTwoMaps() {
        const auto spell = [](const Trip& trip) {
            return Spelled{{.type = "entrance", .properties = {{"connects_to", trip.to}, {"entrance_id", "1"}}}, {}};
        };
        QCOMPARE(linksWhenSpelled(spell), atWaysBack());
    }

    void aPlaceOnlyWhereTheWayBackWouldNotDo() {
        const auto spell = [](const Trip& trip) {
            Spelled both{{.type = "entry",
                          .properties = {{"teleport", trip.to},
                                         {"teleportPlace", trip.from == "hall" ? "s" + trip.number : ""}}},
                         {}};
            both.spawn.name = "s" + trip.number;
            return both;
        };
        QCOMPARE(linksWhenSpelled(spell),
                 (QStringList{"cave>hall 24,24", "hall>cave 40,40", "hall>tower 72,40", "tower>hall 56,24"}));
    }

    void mapsCalledLikePathsAndATeleportWithinAMap() {
        const GameFolder folder;
        folder.put("maps/route1.tmx",
                   roomWith({{.name = "route2"},
                             {.id = 2, .type = "teleport", .tile = {3, 1}, .properties = {{"dest", "40, 56"}}}}));
        folder.put("maps/route2.tmx", roomWith({{.name = "route1"}}));
        folder.init();
        QCOMPARE(folder.links(), (QStringList{"route1>route1 40,56", "route1>route2 24,24", "route2>route1 24,24"}));
    }

    void doorsThatShareAValue() {
        const auto spell = [](const Trip& trip) {
            return Spelled{{.type = "Door", .properties = {{"channel", (trip.spawnId + 1) / 2}, {"width", 1}}}, {}};
        };
        QCOMPARE(linksWhenSpelled(spell), atWaysBack());
    }

    void mapsThatAreKnownByTheirFolder() {
        const GameFolder folder;
        folder.put("maps/cave/map.tmx", roomWith({doorTo("hall", "in"), spawnCalled("in")}));
        folder.put("maps/hall/map.tmx", roomWith({doorTo("cave", "in"), spawnCalled("in")}));
        folder.init();
        QCOMPARE(folder.links(), (QStringList{"hall-map>map 40,56", "map>hall-map 40,56"}));
    }

    void whatOnlyMentionsALevelIsNoDoor() {
        const auto spell = [](const Trip& trip) {
            return Spelled{{.name = trip.to + " chest",
                            .type = "Enemy",
                            .properties = {{"music", trip.to},
                                           {"level", 1},
                                           {"room", trip.to},
                                           {"text", trip.to},
                                           {"act1", "say " + trip.to},
                                           {"rooms", "cave.tmx,hall.tmx,tower.tmx"}}},
                           {.type = "spawn", .properties = {{"map", trip.from}}}};
        };
        QCOMPARE(linksWhenSpelled(spell), QStringList());
    }

    void aSlipInOneDoorIsReportedAndNotLearnt_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("no such level") << "Nowhere";
        QTest::newRow("another case") << "Cave";
        QTest::newRow("empty") << "";
    }

    void aSlipInOneDoorIsReportedAndNotLearnt() {
        QFETCH(QString, text);
        const GameFolder folder;
        folder.putThreeRooms();
        folder.put("maps/shop.tmx",
                   roomWith({doorTo("hall", "stairs"), doorTo(text.toStdString(), "mouth", 2), spawnCalled("mat")}));
        folder.init();
        QCOMPARE(folder.findings(), QStringList{"shop: door-no-level"});
    }

    void aGarbledCommandIsABrokenDoor() {
        const GameFolder folder;
        folder.put("maps/a.tmx", roomWith({{.properties = {{"run", "warp b,2,2"}}},
                                           {.id = 2, .tile = {3, 1}, .properties = {{"run", "warp b;2"}}}}));
        folder.put("maps/b.tmx", roomWith({{.properties = {{"run", "warp a,2,2"}}},
                                           {.id = 2, .tile = {3, 1}, .properties = {{"run", "say hello"}}}}));
        folder.init();
        QCOMPARE(folder.links(), (QStringList{"a>?", "a>b 40,40", "b>a 40,40"}));
    }

    void ldtkDoors_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        const QString reference = R"("__type": "EntityRef", "__value": {"entityIid": "%1"})";
        QTest::newRow("reference") << reference.arg("back") << reference.arg("forth");
        QTest::newRow("identifier") << R"("__type": "String", "__value": "Cellar")"
                                    << R"("__type": "String", "__value": "Porch")";
        QTest::newRow("level's iid") << R"("__type": "String", "__value": "iid-Cellar")"
                                     << R"("__type": "String", "__value": "iid-Porch")";
        QTest::newRow("number from 0") << R"("__type": "Int", "__value": 2)" << R"("__type": "Int", "__value": 0)";
        QTest::newRow("number from 1") << R"("__type": "Int", "__value": 3)" << R"("__type": "Int", "__value": 1)";
    }

    void ldtkDoors() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        const GameFolder folder;
        folder.put("maps/w.ldtk",
                   ldtkProject({{"Porch", {0, 0}, ldtkEntity("Door", "forth", "target", first.toStdString())},
                                {"Attic", {500, 0}},
                                {"Cellar", {1000, 300}, ldtkEntity("Door", "back", "target", second.toStdString())}}));
        folder.init();
        QCOMPARE(folder.links(), (QStringList{"Cellar>Porch 40,24", "Porch>Cellar 40,24"}));
    }

    void aNumberInALevelsName() {
        const GameFolder folder;
        const auto door = [](int level) {
            return roomWith({{.type = "Exit", .properties = {{"level", level}}}, spawnCalled("start")});
        };
        folder.put("maps/level05.tmx", door(20));
        folder.put("maps/level20.tmx", door(7));
        folder.put("maps/level07.tmx", door(5));
        folder.init();
        QCOMPARE(folder.links(), (QStringList{"level05>level20", "level07>level05", "level20>level07"}));
    }

    void theNextLevelInOrder() {
        const GameFolder folder;
        for (const char* name : {"stage1", "stage2", "stage10"}) {
            folder.put("maps/" + std::string(name) + ".tmx", roomWith({{.type = "Exit"}}));
        }
        folder.init();
        QCOMPARE(folder.links(), (QStringList{"stage10>scene", "stage1>stage2", "stage2>stage10"}));
        QCOMPARE(folder.findings(), QStringList());
    }

    void theNextLevelThatTheMapNames() {
        const GameFolder folder;
        folder.put("maps/snow.tmx", roomWith({{.name = "goal"}}, {{"then", "desert.tmx"}}));
        folder.put("maps/desert.tmx", roomWith({{.name = "goal"}}, {{"then", "snow.tmx"}}));
        folder.init();
        QCOMPARE(folder.links(), (QStringList{"desert>snow", "snow>desert"}));
    }

    void neighboursLeadToEachOtherUnlessAWallPartsThem() {
        const GameFolder folder;
        folder.put("maps/w.ldtk", ldtkProject({{"A", {0, 0}, "", "10"},
                                               {"B", {128, 0}, "", "01"},
                                               {"C", {256, 0}, "", "00"},
                                               {"Up", {-128, 0}, "", "00", 1}}));
        folder.init();
        QCOMPARE(folder.findings(), (QStringList{"C: level-unreachable", "Up: level-unreachable"}));
        const Game game = folder.game();
        QCOMPARE(game.levels[1].place->at, (Vec2{128, 0}));
        QCOMPARE(game.levels[3].place->floor, 1);
        QCOMPARE(mapBoundsOf(*game.levels[1].level), (Box{{0, 0}, {128, 64}}));
    }
};

ZONESMITH_SUITE(DoorGuessTest)

} // namespace zonesmith::test

#include "door_guess_test.moc"
