#include "recovery.h"
#include "safety_support.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/model/types_file.h"

#include <QDialog>
#include <QSignalSpy>
#include <QUndoStack>

namespace zonesmith::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    /// One run of the editor. Ending it with the window still open leaves what a crash would.
    struct Run {
        explicit Run(const QString& folder) : recovery(ui.editor(), folder, std::chrono::milliseconds(1)) {}

        bool waitUntilKept() {
            QSignalSpy written(&recovery.autosaveOf(ui.editor().workspace.current()), &Autosave::written);
            return QTest::qWaitFor([&] { return !written.empty() && written.last().at(0) == ui.undoSteps(); }, 20'000);
        }

        void addZone() {
            ui.document().edit("Add", [](Edit& edit) { edit.zones.add({.shape = Shape::circle({0, 500}, 9)}); });
            QVERIFY(waitUntilKept());
        }

        void answerOffer(const QString& button) {
            ui.answerMessage(button);
            recovery.offer();
        }

        EditorDriver ui;
        Recovery recovery;
    };

    std::optional<QTemporaryDir> temporary_;
    QString folder_;
    QString town_;

    void crashWithAnEditToTown() {
        Run run(folder_);
        run.ui.editor().files.open(town_);
        run.addZone();
    }

private Q_SLOTS:
    void init() {
        folder_ = temporary_.emplace().filePath("data/recovery");
        town_ = temporary_->filePath("town.zones");
        Level level = levelOfCircles(2);
        level.settings.exports.push_back({.path = pathFromQt(temporary_->filePath("town.json"))});
        saveLevel(level, pathFromQt(town_));
    }

    void bringsBackEveryModifiedTabAndSurvivesASecondCrash() {
        const std::string before = bytesOf(town_);
        std::string edited;
        {
            Run run(folder_);
            run.ui.editor().files.open(town_);
            run.addZone();
            edited = formatLevel(run.ui.level(), pathFromQt(town_));
            run.ui.key("Ctrl+N");
            run.addZone();
            run.ui.key("Ctrl+N");
        }
        Run(folder_).answerOffer("Recover");
        Run run(folder_);
        run.answerOffer("Recover");
        QVERIFY2(run.ui.lastMessage().contains("town.zones\n3 zones"), qPrintable(run.ui.lastMessage()));
        QVERIFY(run.ui.lastMessage().contains("Untitled\n1 zone,"));
        QCOMPARE(run.ui.editor().workspace.count(), 2);
        for (LevelView* view : run.ui.editor().workspace.views()) {
            QVERIFY(view->document().isModified());
        }
        QCOMPARE(bytesOf(town_), before);
        run.ui.editor().files.open(town_);
        run.ui.key("Ctrl+S");
        QCOMPARE(bytesOf(town_), edited);
        QTRY_COMPARE(QDir(folder_).entryList({"*.zones"}).size(), 1);
    }

    void escapeKeepsTheWorkAndDiscardRemovesIt() {
        crashWithAnEditToTown();
        {
            Run run(folder_);
            run.ui.onDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
            run.recovery.offer();
            QVERIFY(run.ui.level().zones.empty());
            QVERIFY(run.ui.window().close());
        }
        QCOMPARE(filesIn(folder_).size(), 1);
        Run(folder_).answerOffer("Discard");
        QCOMPARE(filesIn(folder_), QStringList());
    }

    void undoingClosingAndQuittingLeaveNothing() {
        {
            Run run(folder_);
            run.addZone();
            run.ui.key("Ctrl+Z");
            QTRY_COMPARE(filesIn(folder_), QStringList());
            run.addZone();
            run.ui.answerMessage("Discard");
            run.ui.key("Ctrl+W");
            QCOMPARE(filesIn(folder_), QStringList());
            run.addZone();
            run.ui.answerMessage("Discard");
            QVERIFY(run.ui.window().close());
        }
        QCOMPARE(filesIn(folder_), QStringList());
    }

    void asksBeforeReplacingAFileThatChangedMeanwhile() {
        crashWithAnEditToTown();
        saveLevel(levelOfCircles(7), pathFromQt(town_));
        Run run(folder_);
        run.answerOffer("Recover");
        QVERIFY(run.ui.lastMessage().contains("The file has changed since."));
        run.ui.answerMessage("Cancel");
        run.ui.key("Ctrl+S");
        QCOMPARE(readLevelFile(pathFromQt(town_)).zones.size(), 7U);
        QCOMPARE(run.ui.level().zones.size(), 3U);
    }

    void leavesOutADragUnderWay() {
        {
            Run run(folder_);
            run.ui.editor().files.open(town_);
            run.ui.document().edit("Remove", [](Edit& edit) { edit.zones.remove(0); });
            run.ui.document().preview([](Edit& edit) { edit.zones.modify(1).shape = Shape::circle({}, 1); });
            QVERIFY(run.waitUntilKept());
        }
        Run run(folder_);
        run.answerOffer("Recover");
        QCOMPARE(run.ui.level().zones.size(), 1U);
        QVERIFY(run.ui.shape(0) == levelOfCircles(2).zones[1].shape);
    }

    void bringsBackSharedTypesAndKeepsOthersEditsToThem() {
        const SharedTypes first{.file = pathFromQt(temporary_->filePath("game.zonetypes")), .types = {{.name = "a"}}};
        saveSharedTypes(first, {});
        Level level;
        level.settings.sharedTypes = first;
        saveLevel(level, pathFromQt(town_));
        {
            Run run(folder_);
            run.ui.editor().files.open(town_);
            run.ui.document().edit("Type", [&](Edit& edit) {
                edit.settings().sharedTypes = SharedTypes{.file = first.file, .types = {{.name = "mine"}}};
            });
            QVERIFY(run.waitUntilKept());
        }
        saveSharedTypes({.file = first.file, .types = {{.name = "a"}, {.name = "theirs"}}}, first.types);
        Run run(folder_);
        run.answerOffer("Recover");
        QVERIFY(run.ui.level().settings.findType("mine"));
        run.ui.key("Ctrl+S");
        QVERIFY(loadSharedTypes(first.file).types == std::vector<ZoneType>({{.name = "theirs"}, {.name = "mine"}}));
    }

    void aDamagedSnapshotOrLockHidesNoOtherWork() {
        crashWithAnEditToTown();
        QFile lock(folder_ + '/' + filesIn(folder_).value(0).replace(".zones", ".lock"));
        QVERIFY(lock.open(QIODevice::WriteOnly));
        lock.close();
        writeFileAtomically(pathFromQt(folder_ + "/damaged.zones"), "{");
        Run run(folder_);
        run.answerOffer("Recover");
        QVERIFY(run.ui.lastMessage().contains("Can't be recovered"));
        QCOMPARE(run.ui.level().zones.size(), 3U);
        QVERIFY(filesIn(folder_).contains("damaged.zones"));
    }

    void saysSoWhenSnapshotsFailAndCarriesOn() {
        writeFileAtomically(pathFromQt(temporary_->filePath("data")), "in the folder's way");
        Run run(folder_);
        const QSignalSpy notices(&run.ui.document(), &Document::notice);
        drawTriangle(run.ui);
        QTRY_VERIFY(!notices.empty() && notices.last().at(0).toString().contains("can't be kept"));
        QVERIFY(QFile::remove(temporary_->filePath("data")));
        QVERIFY(run.waitUntilKept());
    }
};

ZONESMITH_SUITE(RecoveryTest)

} // namespace zonesmith::test

#include "recovery_test.moc"
