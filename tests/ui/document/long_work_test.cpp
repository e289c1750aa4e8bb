#include "editor_driver.h"
#include "fixing.h"
#include "long_work.h"
#include "map_backdrop.h"
#include "progress_dialog.h"
#include "zonesmith/base/files.h"
#include "zonesmith/exporting/targets.h"
#include "zonesmith/model/level_file.h"

#include <QDialog>
#include <QDir>
#include <QProgressBar>
#include <QTest>
#include <QThread>

using namespace zonesmith;
using namespace zonesmith::test;

namespace {

Level twoOverlappingSquares() {
    return levelOfShapes({Shape::rect({{0, 0}, {50, 50}}), Shape::rect({{25, 25}, {90, 90}})});
}

void waitForCancel(const Progress& progress) {
    try {
        for (;; QThread::yieldCurrentThread()) {
            progress.report(1, 2);
        }
    } catch (const Cancelled&) {
        return;
    }
}

/// Holds back the next work whose title starts with `held` until Cancel is clicked. The work itself must then notice.
void cancelNext(EditorDriver& driver, const QString& held) {
    setLongWorkRunner(
        [&driver, held, isPending = true](const QString& title, const std::function<void()>& work) mutable {
            if (!title.startsWith(held) || !std::exchange(isPending, false)) {
                work();
                return true;
            }
            driver.onDialog([](QDialog& dialog) {
                QTRY_COMPARE(dialog.findChild<QProgressBar*>()->value(), 50);
                QVERIFY(isLongWorkRunning());
                QVERIFY(clickButton(dialog, "Cancel"));
            });
            const auto heldBack = [&](const Progress& progress) {
                waitForCancel(progress);
                work();
            };
            return runWithProgress(&driver.window(), title, heldBack, {});
        });
}

QStringList filesOf(const EditorDriver& driver) { return QDir(driver.file("")).entryList(QDir::Files | QDir::Hidden); }

} // namespace

class LongWorkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { setLongWorkRunner({}); }

    void aCancelledOpenAddsNoTab() {
        EditorDriver driver;
        saveLevel(twoOverlappingSquares(), pathFromQt(driver.file("a.zones")));
        cancelNext(driver, "Opening");
        QVERIFY(!driver.editor().files.open(driver.file("a.zones")));
        QVERIFY(driver.level().zones.empty());
        QVERIFY(LevelFiles::recent().isEmpty());
    }

    void aLevelOpenedOnAnotherThreadBelongsToTheWindow() {
        EditorDriver driver;
        const Level gap = levelOfShapes({Shape::rect({{0, 0}, {50, 50}}), Shape::rect({{50.5, 0}, {90, 50}})});
        saveLevel(gap, pathFromQt(driver.file("a.zones")));
        QVERIFY(driver.editor().files.open(driver.file("a.zones")));
        QCOMPARE(driver.document().thread(), thread());
        QTRY_VERIFY(!driver.document().problems().empty());
    }

    void aCancelledSaveLeavesTheOldFileAndTheChanges() {
        EditorDriver driver(twoOverlappingSquares());
        driver.document().saveAs(driver.file("a.zones"));
        const std::string saved = readFile(pathFromQt(driver.file("a.zones")));
        const QStringList files = filesOf(driver);
        driver.document().edit("Change", [&](Edit& edit) {
            edit.zones.remove(0);
            edit.settings().sharedTypes = SharedTypes{.file = pathFromQt(driver.file("a.zonetypes"))};
        });
        cancelNext(driver, "Saving");
        driver.key("Ctrl+S");
        QVERIFY(driver.document().isModified());
        QCOMPARE(readFile(pathFromQt(driver.file("a.zones"))), saved);
        QCOMPARE(filesOf(driver), files);

        driver.key("Ctrl+S");
        QVERIFY(!driver.document().isModified());
        QVERIFY(filesOf(driver).contains("a.zonetypes"));
    }

    void aCancelledExportWritesNothing() {
        for (const QString name : {"a.json", "a.tscn", "a.tmx", "a.tmj"}) {

            EditorDriver driver(twoOverlappingSquares());
            const std::filesystem::path file = pathFromQt(driver.file(name));
            driver.document().edit("Target", [&](Edit& edit) {
                edit.settings().exports = {{.path = file, .format = exportFormatOf(file)}};
            });
            const QStringList files = filesOf(driver);
            cancelNext(driver, "Exporting");
            driver.run("export");
            QCOMPARE(filesOf(driver), files);
            driver.run("export");
            QVERIFY(filesOf(driver).contains(name));
        }
    }

    void aCancelledImportChangesNothing() {
        EditorDriver driver;
        const std::filesystem::path map = pathFromQt(driver.file("a.tmx"));
        writeFileAtomically(map, "<map width='4' height='4' tilewidth='8' tileheight='8'><objectgroup id='1'>"
                                 "<object id='1' x='0' y='0' width='8' height='8'/></objectgroup></map>");
        cancelNext(driver, "Reading");
        QVERIFY(!driver.editor().files.open(pathToQt(map)));

        driver.document().edit("Map",
                               [&](Edit& edit) { edit.settings().map = MapSource{.file = map, .layers = {"1"}}; });
        for (const char* stage : {"Reading", "Import Map"}) {
            cancelNext(driver, stage);
            driver.key("Ctrl+R");
            QVERIFY(driver.level().zones.empty());
        }
        driver.key("Ctrl+R");
        QCOMPARE(driver.level().zones.size(), 1U);
    }

    void theBackdropOfALargeMapArrivesLater() {
        EditorDriver driver;
        const std::filesystem::path map = pathFromQt(driver.file("a.tmx"));
        writeFileAtomically(map,
                            "<map width='4' height='4' tilewidth='8' tileheight='8'/>" + std::string(3'000'000, ' '));
        const auto useMap = [&](Edit& edit) { edit.settings().map = MapSource{.file = map}; };
        const auto& backdrop = driver.document().mapBackdrop();
        driver.document().edit("Map", useMap);
        QVERIFY(!backdrop.painter());
        driver.key("Ctrl+Z");
        QCoreApplication::processEvents();
        QVERIFY(!backdrop.painter());
        driver.document().edit("Map", useMap);
        QTRY_COMPARE(backdrop.bounds().width(), 32.0);
    }

    void aCancelledUnionChangesNothing() {
        EditorDriver driver(twoOverlappingSquares());
        driver.key("Ctrl+A");
        cancelNext(driver, "Union");
        driver.run("union");
        QCOMPARE(driver.undoSteps(), 0);
        driver.run("union");
        QCOMPARE(driver.level().zones.size(), 1U);
    }

    void aFixCanBeCancelledWhileItWaitsForTheChecks() {
        EditorDriver driver(levelOfShapes({Shape::polygon({{0, 0}, {60, 0}, {20, 20}, {0, 60}})}));
        cancelNext(driver, "Finishing");
        fixAllConcave(driver.document());
        QCOMPARE(driver.undoSteps(), 0);
        fixAllConcave(driver.document());
        QCOMPARE(driver.undoSteps(), 1);
    }

    void lackOfMemoryIsAMessage() {
        EditorDriver driver(twoOverlappingSquares());
        driver.answerMessage("OK");
        setLongWorkRunner([&](const QString& title, const std::function<void()>& work) {
            return runWithProgress(&driver.window(), title, [&](const Progress&) { work(); }, std::chrono::hours(1));
        });
        QVERIFY(!editAsLongWork(driver.document(), "Greedy", [](Edit& edit) {
            edit.zones.remove(0);
            throw std::bad_alloc();
        }));
        QVERIFY(driver.lastMessage().contains("not enough memory"));
        QCOMPARE(driver.level().zones.size(), 2U);
    }
};

ZONESMITH_SUITE(LongWorkTest)
#include "long_work_test.moc"
