#include "disk_changes.h"
#include "fixing.h"
#include "folders.h"
#include "recovery.h"
#include "rule_input.h"
#include "safety_support.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/model/types_file.h"

#include <QDialog>
#include <QSignalSpy>
#include <QUndoStack>

#include <random>

namespace zonesmith::test {

class SharedTypesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    std::unique_ptr<EditorDriver> ui_;
    int writes_ = 0;

    [[nodiscard]] std::filesystem::path path(const QString& name) const { return pathFromQt(folder_->filePath(name)); }
    [[nodiscard]] std::filesystem::path typesFile() const { return path("game.zonetypes"); }
    void open(const QString& name) { QVERIFY(ui_->editor().files.open(folder_->filePath(name))); }

    /// The first type: "door #ff0000 speed=1".
    static QString inWords(const SharedTypes& shared) {
        const ZoneType& type = shared.types.at(0);
        std::string words = type.name + ' ' + type.color;
        for (const Field& field : type.fields) {
            words += ' ' + field.name + '=' + toJson(field.defaultValue);
        }
        return toQt(words);
    }
    [[nodiscard]] QString onDisk() const { return inWords(loadSharedTypes(typesFile())); }
    [[nodiscard]] QString shown() const { return inWords(*ui_->level().settings.sharedTypes); }

    void teammate(const std::function<void(ZoneType&)>& change) {
        const SharedTypes before = loadSharedTypes(typesFile());
        SharedTypes after = before;
        change(after.types.at(0));
        saveSharedTypes(after, before.types);
        // Two writes can fall in one tick of the file system's clock.
        last_write_time(typesFile(), last_write_time(typesFile()) + std::chrono::seconds(++writes_));
    }
    void mine(const std::function<void(ZoneType&)>& change) {
        ui_->document().edit("Edit Types", [&](Edit& edit) { change(edit.settings().sharedTypes->types.at(0)); });
    }
    static void addLock(ZoneType& type) { type.fields.push_back({"lock", FieldKind::Int, 7}); }
    static void paintGreen(ZoneType& type) { type.color = "#00ff00"; }
    static void paintBlue(ZoneType& type) { type.color = "#0000ff"; }

    void renameInDialog(const QString& control, const QString& name) {
        ui_->onDialog([&](QDialog& dialog) {
            typeOver(namedControl(dialog, control), name);
            QVERIFY(clickButton(dialog, "OK"));
        });
        ui_->run("editTypes");
    }

    [[nodiscard]] QTimer& watch() const { return *ui_->window().findChild<DiskWatch*>()->findChild<QTimer*>(); }
    void letItLook() const {
        const QSignalSpy looks(&watch(), &QTimer::timeout);
        watch().start(1);
        QVERIFY(QTest::qWaitFor([&] { return looks.size() >= 4; }, 20000));
        watch().stop();
    }
    void start() {
        ui_.reset();
        ui_ = std::make_unique<EditorDriver>();
        watch().stop();
    }

private Q_SLOTS:
    void init() {
        folder_.emplace();
        Level level;
        level.settings.sharedTypes = {typesFile(), {{"door", "#ff0000", {{"speed", FieldKind::Int, 1}}}}};
        saveSharedTypes(*level.settings.sharedTypes, {});
        Zone zone{.id = "z", .type = "door", .shape = Shape::circle({}, 9)};
        zone.properties.set("speed", 5);
        level.zones.append(zone);
        saveLevel(level, path("town.zones"));
        saveLevel(level, path("cave.zones"));
        start();
        open("town.zones");
    }

    void cleanup() { ui_.reset(); }

    void aSaveKeepsATeammatesNewField() {
        mine(paintGreen);
        teammate(addLock);
        ui_->key("Ctrl+S");
        QCOMPARE(onDisk(), "door #00ff00 speed=1 lock=7");
        QCOMPARE(shown(), onDisk());
        ui_->key("Ctrl+Z");
        ui_->key("Ctrl+S");
        QCOMPARE(onDisk(), "door #ff0000 speed=1 lock=7");
    }

    void reloadUndoSaveRevertsNothing() {
        ui_->document().edit("Precision", [](Edit& edit) { edit.settings().precision = 1; });
        teammate(addLock);
        ui_->run("reload");
        ui_->document().undoStack().setIndex(0);
        ui_->key("Ctrl+S");
        QCOMPARE(onDisk(), "door #ff0000 speed=1 lock=7");
        QCOMPARE(shown(), onDisk());
    }

    void reloadDropsOwnEditsAndUndoBringsThemBack() {
        mine(paintGreen);
        teammate(addLock);
        ui_->run("reload");
        QCOMPARE(shown(), "door #ff0000 speed=1 lock=7");
        QVERIFY(!ui_->document().isModified());
        ui_->key("Ctrl+Z");
        QCOMPARE(shown(), "door #00ff00 speed=1 lock=7");
    }

    void undoLeavesWhatATeammateChangedSinceOrAddedToo() {
        mine(paintGreen);
        ui_->key("Ctrl+S");
        mine(addLock);
        teammate(paintBlue);
        teammate(addLock);
        letItLook();
        for (const int step : {0, 2, 0}) {
            ui_->document().undoStack().setIndex(step);
            ui_->key("Ctrl+S");
            QCOMPARE(onDisk(), "door #0000ff speed=1 lock=7");
        }
    }

    void aClashIsPutToTheDesigner_data() {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("saved");
        QTest::newRow("mine") << "Keep Mine" << "door #00ff00 speed=2 lock=7";
        QTest::newRow("theirs") << "Take Theirs" << "door #0000ff speed=2 lock=7";
        QTest::newRow("cancel") << "Cancel" << "door #0000ff speed=1 lock=7";
    }

    void aClashIsPutToTheDesigner() {
        QFETCH(QString, button);
        QFETCH(QString, saved);
        mine(paintGreen);
        teammate(paintBlue);
        letItLook();
        teammate(addLock);
        mine([](ZoneType& type) { type.fields[0].defaultValue = 2; });
        QVERIFY_THROWS_EXCEPTION(FileError, ui_->document().saveAs(ui_->document().path()));
        ui_->answerMessage(button);
        ui_->key("Ctrl+S");
        QVERIFY(ui_->lastMessage().contains(":\n\ndoor, colour: \"#00ff00\" here, \"#0000ff\" in the file\n\n"));
        QCOMPARE(onDisk(), saved);
        QCOMPARE(ui_->document().isModified(), button == "Cancel");
    }

    void otherTabsSeeAnEditAndItsDiscardAtOnce() {
        open("cave.zones");
        const Document& cave = ui_->document();
        open("town.zones");
        mine(paintGreen);
        QCOMPARE(cave.level().settings.findType("door")->color, "#00ff00");
        QVERIFY(!cave.isModified());
        ui_->answerMessage("Discard");
        ui_->key("Ctrl+W");
        QCOMPARE(shown(), "door #ff0000 speed=1");
        teammate(addLock);
        letItLook();
        QCOMPARE(shown(), "door #ff0000 speed=1 lock=7");
        QVERIFY(!cave.isModified() && ui_->undoSteps() == 0);
    }

    void anUndoAfterAnotherTabSavedIsUnsaved() {
        mine(paintGreen);
        open("cave.zones");
        mine(addLock);
        ui_->key("Ctrl+S");
        open("town.zones");
        ui_->key("Ctrl+Z");
        QVERIFY(ui_->window().isWindowModified());
        ui_->key("Ctrl+S");
        QCOMPARE(onDisk(), "door #ff0000 speed=1 lock=7");
        QVERIFY(!ui_->window().isWindowModified());
    }

    void quittingSavesNoDiscardedEditAndCancelKeepsIt() {
        drawTriangle(*ui_);
        open("cave.zones");
        mine(paintGreen);
        ui_->answerMessage("Discard");
        ui_->answerMessage("Cancel");
        QVERIFY(!ui_->window().close());
        QCOMPARE(shown(), "door #00ff00 speed=1");
        ui_->answerMessage("Discard");
        ui_->answerMessage("Save");
        QVERIFY(ui_->window().close());
        QCOMPARE(readLevelFile(path("town.zones")).zones.size(), 2U);
        QCOMPARE(onDisk(), "door #ff0000 speed=1");
    }

    void unlinkingLeavesTheFileAloneAndUndoes() {
        mine(paintGreen);
        ui_->onDialog([](QDialog& dialog) { QVERIFY(clickButton(dialog, "Unlink") && clickButton(dialog, "OK")); });
        ui_->run("editTypes");
        ui_->key("Ctrl+S");
        QCOMPARE(onDisk(), "door #ff0000 speed=1");
        teammate(addLock);
        letItLook();
        ui_->key("Ctrl+Z");
        QCOMPARE(shown(), "door #00ff00 speed=1 lock=7");
    }

    void theFileMayBeAwayOrBrokenForAWhile() {
        mine(paintGreen);
        const std::string text = readFile(typesFile());
        std::filesystem::remove(typesFile());
        letItLook();
        QCOMPARE(ui_->problemCodes(), QStringList{"unreadable-types"});
        writeFileAtomically(typesFile(), "<<<<<<< HEAD");
        ui_->answerMessage("OK");
        ui_->key("Ctrl+S");
        QCOMPARE(readFile(typesFile()), "<<<<<<< HEAD");
        writeFileAtomically(typesFile(), text);
        teammate(addLock);
        letItLook();
        QCOMPARE(ui_->problemCodes(), QStringList());
        QCOMPARE(shown(), "door #00ff00 speed=1 lock=7");
    }

    void aClosedLevelCanFollowRenames() {
        renameInDialog("Name of field 1", "pace");
        renameInDialog("Type name", "gate");
        teammate(addLock);
        ui_->key("Ctrl+S");
        QCOMPARE(onDisk(), "gate #ff0000 pace=1 lock=7");
        QCOMPARE(ui_->problemCodes(), QStringList());
        open("cave.zones");
        QCOMPARE(ui_->problemCodes(), QStringList{"missing-type"});
        const Problem problem = ui_->document().problems().front();
        fixProblem(ui_->document(), problem, *problem.fixes.front());
        QCOMPARE(toJson(resolvedProperties(ui_->level().settings, ui_->level().zones[0])), R"({"pace": 5, "lock": 7})");
        QCOMPARE(ui_->problemCodes(), QStringList());
        open("town.zones");
        ui_->document().undoStack().setIndex(0);
        QCOMPARE(shown(), "door #ff0000 speed=1 lock=7");
    }

    void aClashOutlastsACrash() {
        const QString snapshots = folder_->filePath("recovery");
        {
            Recovery recovery(ui_->editor(), snapshots, std::chrono::milliseconds(1));
            QSignalSpy written(&recovery.autosaveOf(ui_->editor().workspace.current()), &Autosave::written);
            teammate(paintBlue);
            mine(paintGreen);
            letItLook();
            drawTriangle(*ui_);
            QTRY_VERIFY(!written.empty() && written.last().at(0) == 2);
        }
        start();
        Recovery recovery(ui_->editor(), snapshots);
        ui_->answerMessage("Recover");
        recovery.offer();
        QCOMPARE(shown(), "door #00ff00 speed=1");
        ui_->answerMessage("Take Theirs");
        ui_->key("Ctrl+S");
        QVERIFY(ui_->lastMessage().contains("door, colour"));
        QCOMPARE(onDisk(), "door #0000ff speed=1");
    }

    void aSnapshotOfTheFirstReleaseOpens() {
        QVERIFY(QDir().mkpath(folder_->filePath("recovery")));
        copy_file(sourceDir() / "tests/data/recovery-v1.zones", path("recovery/old.zones"));
        Recovery recovery(ui_->editor(), folder_->filePath("recovery"));
        ui_->answerMessage("Recover");
        recovery.offer();
        QCOMPARE(ui_->document().path(), QString());
        QCOMPARE(shown(), "door #00ff00 speed=1");
    }

    void noSequenceOfStepsLosesATeammatesField() {
        std::mt19937 random(10);
        std::vector<std::string> theirs;
        for (int round = 0; round < 300; ++round) {
            const Field field{"f" + std::to_string(round), FieldKind::Int, round};
            switch (random() % 9) {
            case 0:
                teammate([&](ZoneType& type) { type.fields.push_back(field); });
                theirs.push_back(field.name);
                break;
            case 1: mine([&](ZoneType& type) { type.fields.push_back(field); }); break;
            case 2: mine([&](ZoneType& type) { type.fields[0].defaultValue = round; }); break;
            case 3: open(random() % 2 == 0 ? "town.zones" : "cave.zones"); break;
            case 4: ui_->run("reload"); break;
            case 5:
            case 6: ui_->document().undoStack().undo(); break;
            case 7: ui_->document().undoStack().redo(); break;
            default:
                ui_->document().saveAs(ui_->document().path());
                QCOMPARE(shown(), onDisk());
                QVERIFY(!ui_->document().isModified());
            }
            const SharedTypes saved = loadSharedTypes(typesFile());
            QVERIFY(std::ranges::all_of(theirs, [&](const auto& name) { return findField(saved.types.data(), name); }));
            for (LevelView* view : ui_->editor().workspace.views()) {
                QVERIFY(view->document().level().settings.sharedTypes == ui_->level().settings.sharedTypes);
            }
        }
    }
};

ZONESMITH_SUITE(SharedTypesTest)

} // namespace zonesmith::test

#include "shared_types_test.moc"
