#include "safety_support.h"
#include "zonesmith/model/game_file.h"
#include "zonesmith/model/level_file.h"

#include <QDialog>
#include <QUndoStack>

namespace zonesmith::test {

class CopiedTargetsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorDriver> ui_;

    [[nodiscard]] std::filesystem::path path(const QString& name) const { return pathFromQt(ui_->file(name)); }
    [[nodiscard]] std::size_t zonesIn(const QString& name) const { return readZonesFile(path(name)).zones.size(); }

    [[nodiscard]] QStringList targetsOf(const Level& level) const {
        QStringList names;
        for (const ExportTarget& target : level.settings.exports) {
            names << QDir(QDir(ui_->file("")).canonicalPath()).relativeFilePath(pathToQt(target.path));
        }
        return names;
    }

    void saveAs(const QString& name, const QString& button) {
        ui_->chooseFile(ui_->file(name));
        ui_->answerMessage(button);
        ui_->run("saveAs");
    }

private Q_SLOTS:
    void init() {
        ui_ = std::make_unique<EditorDriver>();
        QVERIFY(QDir().mkpath(ui_->file("game")) && QDir().mkpath(ui_->file("other")));
        Level level = levelOfCircles(2);
        level.settings.exports = {{.path = path("town.json"), .onSave = true}, {.path = path("game/zones.json")}};
        saveLevel(level, path("town.zones"));
        QVERIFY(ui_->editor().files.open(ui_->file("town.zones")));
        ui_->key("Ctrl+E");
        drawTriangle(*ui_);
    }

    void cleanup() { ui_.reset(); }

    void enterGivesEveryTargetAFileOfItsOwn() {
        ui_->chooseFile(ui_->file("cave"));
        ui_->onDialog([](QDialog& dialog) {
            QVERIFY(dialog.property("text").toString().contains("cave.json in place of town.json"));
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        ui_->run("saveAs");
        QCOMPARE(targetsOf(readLevelFile(path("cave.zones"))), QStringList({"cave.json", "game/cave-zones.json"}));
        QVERIFY(!ui_->document().isModified());
        ui_->key("Ctrl+E");
        QCOMPARE(zonesIn("cave.json"), 3U);
        QCOMPARE(zonesIn("game/cave-zones.json"), 3U);
        QCOMPARE(zonesIn("town.json"), 2U);
        QCOMPARE(zonesIn("game/zones.json"), 2U);
    }

    void undoNeverBringsBackTheOriginalsFiles() {
        ui_->document().edit("Precision", [](Edit& edit) { edit.settings().precision = 1; });
        ui_->document().edit("Remove Targets", [](Edit& edit) { edit.settings().exports.clear(); });
        ui_->chooseFile(ui_->file("cave"));
        ui_->run("saveAs");
        for (const int step : {2, 1, 0, 2}) {
            ui_->document().undoStack().setIndex(step);
            QCOMPARE(targetsOf(ui_->level()), QStringList({"cave.json", "game/cave-zones.json"}));
        }
        ui_->key("Ctrl+S");
        QCOMPARE(zonesIn("town.json"), 2U);
    }

    void aNewNameIsNeverThatOfAnotherFile() {
        writeFileAtomically(path("cave.json"), "a map");
        saveAs("cave", "Use Its Own");
        QCOMPARE(targetsOf(ui_->level()).value(0), "cave-2.json");
        QCOMPARE(readFile(path("cave.json")), "a map");
    }

    void theSameNameInAnotherFolder() {
        saveAs("other/town", "Use Its Own");
        QCOMPARE(targetsOf(ui_->level()), QStringList({"other/town.json", "game/town-zones.json"}));
        QCOMPARE(zonesIn("town.json"), 2U);
    }

    void cancelSavesNothingAndTheSameFilesAreAChoice() {
        saveAs("cave", "Cancel");
        QVERIFY(!exists(path("cave.zones")) && ui_->document().isModified());
        QCOMPARE(zonesIn("town.json"), 2U);
        saveAs("cave", "Write the Same");
        QCOMPARE(zonesIn("town.json"), 3U);
        ui_->key("Ctrl+E");
        QCOMPARE(zonesIn("game/zones.json"), 3U);
    }

    void aCopyMadeElsewhereAsksBeforeItExports() {
        QVERIFY(QFile::copy(ui_->file("town.zones"), ui_->file("cave.zones")));
        QVERIFY(ui_->editor().files.open(ui_->file("cave.zones")));
        ui_->document().edit("Remove", [](Edit& edit) { edit.zones.remove(0); });
        ui_->answerMessage("Cancel");
        ui_->key("Ctrl+E");
        QVERIFY(ui_->lastMessage().contains("town.zones"));
        ui_->answerMessage("Use Its Own");
        ui_->key("Ctrl+S");
        QCOMPARE(zonesIn("cave.json"), 1U);
        ui_->key("Ctrl+Z");
        ui_->answerMessage("Cancel");
        ui_->key("Ctrl+S");
        QCOMPARE(zonesIn("town.json"), 2U);
        QCOMPARE(zonesIn("game/zones.json"), 2U);
    }
};

ZONESMITH_SUITE(CopiedTargetsTest)

} // namespace zonesmith::test

#include "copied_targets_test.moc"
