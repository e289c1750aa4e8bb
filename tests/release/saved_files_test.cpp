#include "command_line.h"
#include "folders.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/game_file.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/model/snapshot_file.h"
#include "zonesmith/model/types_file.h"

using namespace zonesmith;
using namespace zonesmith::test;

/// Files that 0.1 saved. One that is saved again to the same bytes was opened whole.
class SavedFilesTest : public QObject {
    Q_OBJECT

    const std::filesystem::path released_ = sourceDir() / "tests/data/released";
    const CommandLine copy_;

    void compareWithReleased(const char* name) {
        QCOMPARE(QString::fromStdString(copy_.read(name)), QString::fromStdString(readFile(released_ / name)));
    }

private Q_SLOTS:
    void initTestCase() { test::copyFolder(released_, copy_.path("")); }

    void levelsOpenWhole() {
        for (const char* name : {"levels/crypt.zones", "levels/full.zones", "levels/yard.zones", "old-town.zones"}) {
            const Level level = readLevelFile(copy_.path(name));
            remove(copy_.path(name));
            saveLevel(level, copy_.path(name));
            compareWithReleased(name);
        }
    }

    void typesOpenWhole() {
        const SharedTypes shared = loadSharedTypes(copy_.path("game.zonetypes"));
        QCOMPARE(shared.types.at(0).fields.at(7).kind, FieldKind::ZoneReference);
        remove(shared.file);
        saveSharedTypes(shared, {});
        compareWithReleased("game.zonetypes");
    }

    void aRecoveryFileOpensWhole() {
        const Snapshot snapshot = readSnapshotFile(copy_.path("recovery.zones"));
        QCOMPARE(snapshot.level.settings.findType("door")->color, "#0000ff");
        QCOMPARE(snapshot.sharedTypesAsRead->at(0).color, "#ff8800");
        remove(copy_.path("recovery.zones"));
        saveSnapshot(snapshot, copy_.path("recovery.zones"));
        compareWithReleased("recovery.zones");
    }

    void aGameFileOpens() {
        const Level game = readZonesFile(released_ / "yard.json");
        QCOMPARE(game.zones.size(), 5U);
        const Zone& yard = game.zones[0];
        QCOMPARE(yard.id, "yard");
        QCOMPARE(Value(yard.properties)["volume"].number(), 0.8);
        QCOMPARE(boundsOf(yard.shape), Box::spanning({0, 0}, {60.0 / 32, -60.0 / 32}));
        QCOMPARE(areaOf(yard.shape) * 32 * 32, 60 * 60 - 20 * 20);
    }
};

ZONESMITH_SUITE(SavedFilesTest)
#include "saved_files_test.moc"
