#include "command_line.h"
#include "suites.h"
#include "zonesmith/model/level_file.h"

using namespace zonesmith;

class MapsTest : public QObject {
    Q_OBJECT

    /// From single quotes, because moc misreads raw string literals.
    void write(const char* name, std::string text) {
        std::ranges::replace(text, '\'', '"');
        cli_.write(name, text);
    }

    void writeCave(int x) {
        write("cave.ldtkl",
              "{'layerInstances': [{'__type': 'Entities', 'layerDefUid': 1, '__gridSize': 8,"
              "'entityInstances': [{'iid': 'r', 'defUid': 3, 'width': 8, 'height': 8, 'px': [" +
                  std::to_string(x) +
                  ", 0]}]}, {'__type': 'IntGrid', 'layerDefUid': 2, '__gridSize': 8, '__cWid': 3, '__cHei': 1,"
                  "'intGridCsv': [1, 0, 1]}]}");
    }

    test::CliResult run(const QString& arguments) { return cli_.run(arguments.split(' ')); }

    test::CommandLine cli_;

private Q_SLOTS:
    void init() {
        write("game.ldtk",
              "{'jsonVersion': '1.5.3', 'defs': {'entities': [{'uid': 3, 'identifier': 'Room', 'resizableX': true}],"
              "'layers': [{'uid': 1, 'identifier': 'Things', '__type': 'Entities'}, {'uid': 2, 'identifier': 'Ground',"
              "'__type': 'IntGrid', 'intGridValues': [{'value': 1, 'identifier': 'water'}]}]}, 'levels': ["
              "{'iid': 'c', 'identifier': 'Cave', 'pxWid': 8, 'pxHei': 8, 'externalRelPath': 'cave.ldtkl'},"
              "{'iid': 'h', 'identifier': 'Hill', 'pxWid': 8, 'pxHei': 8, 'externalRelPath': 'hill.ldtkl'}]}");
        writeCave(0);
        write("hill.ldtkl", "{'layerInstances': []}");
        std::filesystem::remove(cli_.path("game.zones"));
    }

    void namesInAnyCaseAndScriptAreAsGoodAsPlainOnes() {
        QCOMPARE(run("import game.ldtk -o game.zones").status, 0);
        std::filesystem::create_directory(cli_.path("Über 洞窟"));
        for (const char* name : {"cave.ldtkl", "hill.ldtkl"}) {
            cli_.write(std::string("Über 洞窟/") + name, cli_.read(name));
        }
        cli_.write("Über 洞窟/GAME.LDTK", cli_.read("game.ldtk"));
        const QString level = QDir::toNativeSeparators(test::argumentFor(cli_.path("Über 洞窟/Ĉave.ZONES")));
        QCOMPARE(cli_.run({"import", "Über 洞窟/GAME.LDTK", "-o", level}).status, 0);
        QCOMPARE(QByteArray::fromStdString(cli_.read("Über 洞窟/Ĉave.ZONES")).replace("GAME.LDTK", "game.ldtk"),
                 QByteArray::fromStdString(cli_.read("game.zones")));

        const test::CliResult checked = cli_.run({"check", "Über 洞窟"});
        QVERIFY2(checked.out.contains("Über 洞窟/Ĉave.ZONES") && !checked.out.contains('\r'),
                 checked.out + checked.err);
        QCOMPARE(cli_.run({"check", "game.zones", "--junit", "REPORT.ZONES"}).status, 2);
        std::filesystem::remove_all(cli_.path("Über 洞窟"));
    }

    void listsPartsAndLayers() {
        QCOMPARE(run("import game.ldtk --list").out,
                 "world  World\nlevel  Cave\nlevel  Hill\nlayer  Things: 1 zone, 0 markers\n"
                 "layer  Ground/water: 2 zones, 0 markers (on request)\n");
    }

    void inputsAndNewerFilesAreNeverOverwritten() {
#ifdef Q_OS_UNIX
        QCOMPARE(run("import game.ldtk -o game.zones").status, 0);
        write("newer.zones", "{'format': 'zonesmith-level', 'version': 2, 'zones': []}");
        std::filesystem::create_symlink("game.ldtk", cli_.path("soft-map.json"));
        std::filesystem::create_symlink("game.zones", cli_.path("soft-level.json"));
        std::filesystem::create_symlink("game.zones", cli_.path("soft-level.tmx"));
        std::filesystem::create_hard_link(cli_.path("game.ldtk"), cli_.path("hard-map.json"));
        std::filesystem::create_hard_link(cli_.path("game.zones"), cli_.path("hard-level.json"));
        const auto files = [&] {
            return cli_.read("game.ldtk") + cli_.read("cave.ldtkl") + cli_.read("game.zones") +
                   cli_.read("newer.zones");
        };
        const std::string before = files();
        for (const auto& [arguments, named] : {std::pair{"import game.ldtk -o newer.zones", "newer version"},
                                               {"import game.ldtk -o soft-map.json", "the map itself"},
                                               {"import game.ldtk -o hard-map.json", "the map itself"},
                                               {"export game.zones -o soft-map.json", "own map"},
                                               {"export game.zones -o hard-map.json", "own map"},
                                               {"export game.zones -o soft-level.json", "the level itself"},
                                               {"export game.zones -o soft-level.tmx", "the level itself"},
                                               {"export game.zones -o hard-level.json", "the level itself"},
                                               {"export game.zones -o cave.ldtkl", "maps are made of"},
                                               {"export game.zones -o newer.zones", "a level file"}}) {
            const test::CliResult result = run(arguments);
            QVERIFY2(result.status == 2 && result.err.contains(named), (arguments + result.err).constData());
            QCOMPARE(files(), before);
        }
#else
        QSKIP("Needs links");
#endif
    }

    void importingAgainKeepsTheChoiceAndTakesChanges() {
        const test::CliResult first = run("import game.ldtk -o game.zones --layer water --layer Things --json");
        QCOMPARE(first.status, 0);
        QCOMPARE(first.jsonLines().at(0)["added"], Value(3));
        const std::string bytes = cli_.read("game.zones");
        QCOMPARE(run("import game.ldtk -o game.zones").status, 0);
        QCOMPARE(cli_.read("game.zones"), bytes);
        writeCave(40);
        QVERIFY(run("import game.ldtk -o game.zones").out.contains("0 added, 1 updated, 0 removed"));
    }

    void oneLevelImportsThoughAnotherIsDamaged() {
        write("hill.ldtkl", "{");
        QCOMPARE(run("import game.ldtk -o game.zones").status, 2);
        QCOMPARE(run("import game.ldtk -o game.zones --part Cave").status, 0);
        QCOMPARE(readLevelFile(cli_.path("game.zones")).zones.size(), 1U);
    }

    void aMissingLevelFileWarnsButRemovesNothing() {
        std::filesystem::remove(cli_.path("hill.ldtkl"));
        const test::CliResult first = run("import game.ldtk -o game.zones");
        QVERIFY(first.status == 0 && first.err.contains("hill.ldtkl"));
        std::filesystem::remove(cli_.path("cave.ldtkl"));
        const test::CliResult second = run("import game.ldtk -o game.zones");
        QVERIFY(second.status == 2 && second.err.contains("cave.ldtkl"));
        QCOMPARE(readLevelFile(cli_.path("game.zones")).zones.size(), 1U);
    }

    void refusalsExitWithTwoAndOverwriteNothing() {
        QCOMPARE(run("import game.ldtk -o game.zones").status, 0);
        QCOMPARE(run("export game.zones -o map.tmx").status, 0);
        QCOMPARE(run("import map.tmx -o map.zones").status, 0);
        const auto files = [&] {
            return cli_.read("game.ldtk") + cli_.read("cave.ldtkl") + cli_.read("map.tmx") + cli_.read("game.zones");
        };
        const std::string before = files();
        for (const auto& [arguments, named] : {std::pair{"import game.ldtk", "-o LEVEL"},
                                               {"import absent.tmx -o game.zones", "absent.tmx"},
                                               {"import game.ldtk -o ./game.ldtk", "the map itself"},
                                               {"import map.tmx -o map.tmx", "the map itself"},
                                               {"import game.ldtk -o cave.ldtkl", "cave.ldtkl"},
                                               {"import game.ldtk -o map.tmx", "map.tmx"},
                                               {"import cave.ldtkl -o game.zones", "open the project"},
                                               {"import map.zones -o game.zones", "map.zones"},
                                               {"import game.ldtk -o game.zones --part Moon", "Moon"},
                                               {"import game.ldtk -o game.zones --layer lava", "lava"},
                                               {"export map.zones -o ./map.tmx", "own map"},
                                               {"export game.zones -o game.ldtk", "own map"},
                                               {"export game.zones -o map.tmx --y-up", "--y-up"},
                                               {"export game.zones -o out.json --convex-parts", "--convex-parts"}}) {
            const test::CliResult result = run(arguments);
            QVERIFY2(result.status == 2 && result.err.contains(named) && result.out.isEmpty(),
                     qPrintable(QString(arguments) + ": " + result.err));
            QCOMPARE(files(), before);
        }
    }

    void aShapeErrorStopsATiledExportWithOne() {
        write("bow.zones", "{'format': 'zonesmith-level', 'version': 1, 'zones': ["
                           "{'id': 'bow', 'shape': 'polygon', 'points': [[0,0],[4,4],[4,0],[0,4]]}]}");
        QCOMPARE(run("export bow.zones -o bow.tmj").status, 1);
        QVERIFY(!std::filesystem::exists(cli_.path("bow.tmj")));
    }
};

ZONESMITH_SUITE(MapsTest)
#include "maps_test.moc"
