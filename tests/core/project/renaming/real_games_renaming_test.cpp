#include "folders.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/project/game_import.h"
#include "zonesmith/project/game_search.h"
#include "zonesmith/project/renaming.h"

namespace zonesmith::test {

class RealGamesRenamingTest : public QObject {
    Q_OBJECT

    static std::vector<Rename> renamesOfEverything(const Game& game) {
        std::vector<Rename> renames;
        for (const std::string& type : typeNamesIn(game)) {
            for (const std::string& field : propertyNamesIn(game, type)) {
                // A list, or values of several kinds, can't become a field.
                if (const Rename rename{Rename::Of::Field, type, field, field + "_new"};
                    planRename(game, {&rename, 1}).refusal.find("no one kind") == std::string::npos) {
                    renames.push_back(rename);
                }
            }
            renames.push_back({Rename::Of::Type, {}, type, type + "_new"});
        }
        for (const ProjectLevel& level : game.project->levels) {
            renames.push_back({Rename::Of::Level, {}, level.name, level.name + "_new"});
        }
        return renames;
    }

private Q_SLOTS:
    void renamingEverythingKeepsTheDoorsAndLeavesNothingToImport_data() {
        QTest::addColumn<QString>("folder");
        for (const char* folder :
             {"hexoshi", "Masamune", "community-rpg", "ld48-NuclearBlaze", "sample-ldtk", "ldtk"}) {
            QTest::newRow(folder) << folder;
        }
    }

    void renamingEverythingKeepsTheDoorsAndLeavesNothingToImport() {
        QFETCH(QString, folder);
        const std::filesystem::path maps = sharedDir() / "games" / folder.toStdString();
        if (!exists(maps)) {
            QSKIP("Other people's maps are absent.");
        }
        const QTemporaryDir scratch;
        const std::filesystem::path file = pathFromUtf8(scratch.filePath("game.zoneproject").toStdString());
        saveImport(makeGame(maps, file));
        const Game before = readGame(readProjectFile(file));

        const RenamePlan plan = planRename(before, renamesOfEverything(before));
        QVERIFY2(plan.refusal.empty(), plan.refusal.c_str());
        QCOMPARE(plan.lostDoors.size(), 0U);
        saveRename(plan);

        const GameImport imported = importGame(readGame(readProjectFile(file)));
        for (const LevelImport& level : imported.levels) {
            QVERIFY(level.error.empty() && !level.summary.takesAnything());
        }
        QCOMPARE(typeNamesIn(imported.game), typeNamesIn(plan.game));
        QCOMPARE(linksOf(imported.game).size(), linksOf(before).size());
    }
};

ZONESMITH_SUITE(RealGamesRenamingTest)

} // namespace zonesmith::test

#include "real_games_renaming_test.moc"
