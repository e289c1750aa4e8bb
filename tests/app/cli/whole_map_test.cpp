#include "command_line.h"
#include "folders.h"
#include "suites.h"
#include "tile_maps.h"
#include "zonesmith/base/json.h"

namespace zonesmith::test {

/// From a map to the game file, as a build would go.
class WholeMapTest : public QObject {
    Q_OBJECT

    static QString fault(const char* name) { return argumentFor(sourceDir() / "tests/data/faults" / name); }

    /// Throws unless all three commands succeed, with no finding.
    static Value gameOf(const CommandLine& cli, const QString& map, const QStringList& options = {}) {
        for (const QStringList& command : {QStringList{"import", map, "-o", "a.zones"} + options,
                                           {"check", "--strict", "a.zones"},
                                           {"export", "a.zones", "-o", "a.json"}}) {
            if (const CliResult result = cli.run(command); result.status != 0) {
                throw std::runtime_error((result.out + result.err).toStdString());
            }
        }
        return parseJson(cli.read("a.json"), "a.json");
    }

    static QString textOf(const Value& value) { return QString::fromStdString(toJson(value)).remove('"'); }

private Q_SLOTS:
    void aTileObjectIsADoorOnlyByAGuess() {
        const CommandLine cli;
        QVERIFY(
            cli.run({"import", fault("tile-door.tmx"), "-o", "b.zones"}).out.contains("will not get: \"cellar door\""));
        QVERIFY(gameOf(cli, fault("tile-door.tmx"))["zones"].items().empty());
        const Value game = gameOf(cli, fault("tile-door.tmx"), {"--guess"});
        const Value& door = game["zones"].items().at(0);
        QCOMPARE(textOf(Array{door["type"], door["sourceId"], door["bounds"], door["properties"]}),
                 "[door, 1, {minX: 32, minY: 32, maxX: 48, maxY: 48}, {to: cellar, locked: true}]");
        const Value& start = game["markers"].items().at(0);
        QCOMPARE(textOf(Array{start["name"], start["layer"], start["properties"], start["x"], start["sourceId"]}),
                 "[start, Triggers, {facing: left}, 8, 2]");
        QCOMPARE(textOf(game["types"]), "[{name: door, color: , fields: []}]");
    }

    void layersOfOneNameStayTwo() {
        const Value game = gameOf({}, fault("same-layer-name.tmx"));
        QCOMPARE(game["zones"].items().at(0)["layer"].text(), "Downstairs/Walls");
        QCOMPARE(game["zones"].items().at(1)["layer"].text(), "Upstairs/Walls");
    }

    void floorsStayApart() {
        const Value game = gameOf({}, fault("two-floors.ldtk"));
        const Array& zones = game["zones"].items();
        QCOMPARE(textOf(Array{zones.at(0)["sourceId"], zones[0]["floor"], zones.at(1)["sourceId"], zones[1]["floor"]}),
                 "[a, null, b, -1]");
        QCOMPARE(game["rooms"].items().at(0)["name"].text(), "Cellar");
    }

    void propertiesOfTheMapAndItsLayersReachTheGame() {
        const Value game = gameOf({}, fault("layer-property.tmx"));
        QCOMPARE(textOf(game["zones"].items().at(0)["properties"]), "{damage: 4}");
        QCOMPARE(textOf(game["layers"]), "[{name: Lava, type: hazard, floor: 0, properties: {damage: 4}}]");

        const CommandLine cli;
        const auto withMusic = [](const std::string& track) {
            return tiledMap(1, 1, "<properties><property name='music' value='" + track + "'/></properties>");
        };
        cli.write("m.tmx", withMusic("calm"));
        QCOMPARE(textOf(gameOf(cli, "m.tmx")["properties"]), "{music: calm}");
        cli.write("m.tmx", withMusic("storm"));
        QVERIFY(cli.run({"check", "a.zones"}).out.contains("out-of-date"));
        QCOMPARE(textOf(gameOf(cli, "m.tmx")["properties"]), "{music: storm}");
    }

    void aPropertyKeepsItsKindAndItsOverride() {
        QCOMPARE(gameOf({}, fault("override-kind/m.tmx"))["zones"].items().at(0)["properties"]["height"], Value("64"));
        const CommandLine cli;
        gameOf(cli, fault("whole-float.tmx"));
        QCOMPARE(cli.run({"export", "a.zones", "-o", "out.tmx"}).status, 0);
        QVERIFY(QByteArray::fromStdString(cli.read("out.tmx")).contains("type=\"float\" value=\"2\""));
        QVERIFY(cli.run({"export", "a.zones", "-o", "-", "--format", "godot"}).out.contains("\"speed\": 2.0"));
    }

    void anEmptyOverrideBeatsItsDefault() {
        const CommandLine cli;
        cli.write("objecttypes.xml", "<objecttypes><objecttype name='Lamp'><property name='tint' type='color' "
                                     "default='#ffff0000'/></objecttype></objecttypes>");
        cli.write(
            "m.tmx",
            tiledMap(1, 1,
                     "<objectgroup name='a'><object id='1' type='Lamp' width='4' height='4'><properties><property "
                     "name='tint' type='color' value=''/></properties></object></objectgroup>"));
        QCOMPARE(textOf(gameOf(cli, "m.tmx")["zones"].items().at(0)["properties"]), "{tint: }");
    }

    void outlinesArriveAsWhatTheyMean() {
        const CommandLine cli;
        QCOMPARE(gameOf(cli, fault("slit-ring.tmx"))["zones"].items().at(0)["holes"].items().size(), 1U);
        const Array answers = cli.run({"query", "a.json", "-", "--json"}, "50,30\n30,30\n").jsonLines();
        QVERIFY(answers.at(0)["zones"].items().size() == 1 && answers.at(1)["zones"].items().empty());
        const Value flat = gameOf({}, fault("flat-polygon.tmx"));
        QVERIFY(flat["zones"].items().size() == 1 && flat["zones"].items()[0]["name"].text() == "exit");
    }

    void differentSortsHaveNoSeam() { QCOMPARE(gameOf({}, fault("decoration.tmx"))["zones"].items().size(), 2U); }

    void anOldLdtkPointIsInItsPlace() {
        const Value guard = gameOf({}, fault("old.ldtk"))["markers"].items().at(0);
        QCOMPARE(textOf(Array{guard["type"], guard["x"], guard["y"]}), "[Guard, 40, 48]");
    }

    void inspectMeasuresTerrainThatIsNotStored() {
        const CommandLine cli;
        cli.write("rooms.tmx", twoRooms('3', "<object id='1' x='20' y='20'><point/></object><object id='2' "
                                             "type='solid' x='8' y='16' width='16' height='16'/>"));
        QVERIFY(gameOf(cli, "rooms.tmx", {"--guess"})["zones"].items().empty());
        QCOMPARE(textOf(cli.run({"inspect", "a.zones", "--json"}).jsonLines().at(0)),
                 "{level: rooms, zones: 0, markers: 1, doors: 0, terrain: {solid: 6784, one-way: 0, ladder: 256, "
                 "deadly: 0}}");
        const std::string first = cli.read("a.zones");
        gameOf(cli, "rooms.tmx");
        QCOMPARE(cli.read("a.zones"), first);
    }

    void aLevelOfTheReleaseIsNotOutOfDateAndGainsMarkers() {
        const CommandLine cli;
        test::copyFolder(sourceDir() / "tests/data/released/first-edition", cli.path(""));
        QVERIFY(!cli.run({"check", "a.zones"}).out.contains("out-of-date"));
        const Value before = parseJson(cli.read("a.zones"), "a.zones");
        const Value game = gameOf(cli, "m.tmx");
        const Value& marker = game["markers"].items().at(0);
        QCOMPARE(marker["id"], before["probes"].items().at(0)["id"]);
        QCOMPARE(textOf(Array{marker["type"], marker["layer"], marker["properties"]}),
                 "[spawn, Upstairs/Things, {facing: left}]");
        QCOMPARE(game["zones"].items().size(), 2U);
    }

    void theStolenCrownsPortalsAndStartsAreExported() {
        const std::filesystem::path town = sharedDir() / "games/The-Stolen-Crown-RPG/resources/tmx/house.tmx";
        if (!exists(town)) {
            QSKIP("The shared games are absent.");
        }
        const Value game = gameOf({}, argumentFor(town), {"--guess"});
        QCOMPARE(textOf(Array{game["zones"].items().at(0)["name"], game["zones"].items()[0]["type"]}),
                 "[portal, town]");
        QVERIFY(std::ranges::any_of(game["markers"].items(), [](const Value& marker) {
            return marker["name"].text() == "start point" && marker["properties"]["state"].text() == "town";
        }));
    }
};

ZONESMITH_SUITE(WholeMapTest)

} // namespace zonesmith::test

#include "whole_map_test.moc"
