#include "command_line.h"
#include "suites.h"
#include "zonesmith/model/level_file.h"

#include <array>

using namespace zonesmith;

/// The level really is in project/levels, and is reached through links in desk/mine.
class LinkedFoldersTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::CommandLine> cli_;

    void write(const char* name, std::string text) {
        std::ranges::replace(text, '\'', '"');
        cli_->write(name, text);
    }

    static constexpr std::array ways{"project/levels/a.zones", "desk/mine/levels/a.zones"};

private Q_SLOTS:
    void init() {
#ifndef Q_OS_UNIX
        QSKIP("Needs links");
#endif
        cli_ = std::make_unique<test::CommandLine>();
        for (const char* folder : {"project/levels", "project/game", "desk/mine/game", "store/art"}) {
            create_directories(cli_->path(folder));
        }
        std::filesystem::create_directory_symlink("../../project/levels", cli_->path("desk/mine/levels"));
        std::filesystem::create_directory_symlink("../../store/art", cli_->path("project/levels/art"));
        write("project/all.zonetypes", "{'format': 'zonesmith-types', 'version': 1, 'types': []}");
    }

    void anExportGoesBesideTheRealFolder() {
        write(ways[0], "{'format': 'zonesmith-level', 'version': 1, 'typesFile': '../all.zonetypes', 'zones': [],"
                       "'exports': [{'path': '../game/z.json'}]}");
        for (const char* way : ways) {
            const test::CliResult result = cli_->run({"export", way});
            QCOMPARE(result.err, "");
            QVERIFY(remove(cli_->path("project/game/z.json")));
            QVERIFY(is_empty(cli_->path("desk/mine/game")));
        }
    }

    void savingKeepsEveryPathAsItWasWritten() {
        write(ways[0], "{'format': 'zonesmith-level', 'version': 1, 'typesFile': '../all.zonetypes', 'zones': [],"
                       "'backdrop': {'image': 'art/sky.png'}, 'exports': [{'path': '../game/z.json'}],"
                       "'map': {'file': 'art/m.tmx'}}");
        Level first = readLevelFile(cli_->path(ways[0]));
        first.settings.map->relocations[cli_->path("desk/mine/levels/art/t.tsx")] = cli_->path("store/t.tsx");
        const std::string text = formatLevel(first, cli_->path(ways[0]));
        for (const char* path :
             {"../all.zonetypes", "art/sky.png", "../game/z.json", "art/m.tmx", "art/t.tsx", "../../store/t.tsx"}) {
            QVERIFY2(text.find('"' + std::string(path) + '"') != std::string::npos, path);
        }
        cli_->write(ways[0], text);
        for (const char* from : ways) {
            for (const char* to : ways) {
                saveLevel(readLevelFile(cli_->path(from)), cli_->path(to));
                QCOMPARE(cli_->read(ways[0]), text);
            }
        }
    }

    void aMapFindsItsFilesFromItsRealFolder() {
        write("store/art/m.tmx", "<map width='1' height='1' tilewidth='8' tileheight='8'><objectgroup name='Z'>"
                                 "<object id='1' template='../door.tx' x='0' y='0'/></objectgroup></map>");
        write("store/door.tx",
              "<template><object width='8' height='8'><properties>"
              "<property name='sound' type='file' value='creak.wav'/></properties></object></template>");
        QCOMPARE(cli_->run({"import", "desk/mine/levels/art/m.tmx", "-o", ways[1]}).err, "");
        const std::string text = cli_->read(ways[0]);
        QVERIFY(text.find("\"art/m.tmx\"") != std::string::npos);
        QVERIFY(text.find("\"../creak.wav\"") != std::string::npos);
    }

    /// As where a store keeps each file's content, and links stand in the project.
    void aLinkedFileCountsAsLyingWhereItsLinkIs() {
        write("store/content",
              "{'format': 'zonesmith-level', 'version': 1, 'typesFile': 'all.zonetypes', 'zones': []}");
        std::filesystem::create_symlink("../store/content", cli_->path("project/b.zones"));
        QCOMPARE(cli_->run({"check", "--strict", "project/b.zones"}).status, 0);
    }

    void checkingAFolderFollowsLinksOnce() {
        write("store/art/b.zones", "{'format': 'zonesmith-level', 'version': 1, 'zones': ["
                                   "{'id': 'dot', 'shape': 'rect', 'min': [0, 0], 'max': [0, 0]}]}");
        write(ways[0], "{'format': 'zonesmith-level', 'version': 1, 'zones': []}");
        std::filesystem::create_directory_symlink("../../project", cli_->path("store/art/back"));
        const test::CliResult result = cli_->run({"check", "project"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.out.count("[degenerate]"), 1);
    }
};

ZONESMITH_SUITE(LinkedFoldersTest)
#include "linked_folders_test.moc"
