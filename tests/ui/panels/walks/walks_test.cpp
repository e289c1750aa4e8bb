#include "conversions.h"
#include "editor_driver.h"
#include "number_field.h"
#include "shown_text.h"
#include "suites.h"
#include "walk_timeline.h"
#include "zonesmith/base/files.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QDockWidget>

using namespace zonesmith;
using namespace zonesmith::test;

class WalksTest : public QObject {
    Q_OBJECT

    /// A room, z0, and a thin wire, z1.
    static Level roomAndWire() {
        return levelOfShapes({Shape::polygon({{100, 0}, {200, 0}, {200, 100}, {100, 100}}),
                              Shape::polygon({{253, 0}, {257, 0}, {257, 100}, {253, 100}})});
    }

    static Level withWalk() {
        Level level = roomAndWire();
        Walk walk;
        walk.id = "w";
        walk.path = {{50, 50}, {350, 50}};
        level.settings.walks.push_back(walk);
        return level;
    }

    template <class Widget> static Widget* named(EditorDriver& driver, const QString& name) {
        const QList<Widget*> all = driver.window().findChildren<Widget*>();
        return *std::ranges::find_if(all, [&](Widget* each) {
            return each->accessibleName().startsWith(name) && !each->accessibleName().endsWith("of the game");
        });
    }

    static WalkPlayer& player(EditorDriver& driver) { return driver.document().walkPlayer(); }
    static const std::vector<Walk>& walks(EditorDriver& driver) { return driver.level().settings.walks; }
    static QDockWidget& dock(EditorDriver& driver) { return *driver.window().findChild<QDockWidget*>("walks"); }
    static QString verdict(EditorDriver& driver) { return shownText(dock(driver), "walkVerdict"); }

    static QString logged(EditorDriver& driver) {
        const QAbstractItemModel& model = *named<QAbstractItemView>(driver, "Events")->model();
        QStringList lines;
        for (int row = 0; row < model.rowCount(); ++row) {
            lines << model.index(row, 1).data().toString();
        }
        return lines.join(", ");
    }

    static void takeTool(EditorDriver& driver) {
        driver.key("Shift+W");
        QCoreApplication::processEvents();
    }

    static void clickFirstRow(EditorDriver& driver, const QString& name) {
        QCoreApplication::processEvents();
        auto* list = named<QAbstractItemView>(driver, name);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(0, 0)).center());
    }

    static void retype(QWidget* field, const QString& text) {
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
        QCoreApplication::processEvents();
    }

private Q_SLOTS:
    void theDockComesWithTheToolAndLeavesTheCanvasRoom() {
        EditorDriver driver(withWalk());
        driver.window().resize(1600, 1000);
        QVERIFY(!dock(driver).isVisible());
        takeTool(driver);
        QVERIFY(dock(driver).isVisible());
        QVERIFY(driver.canvas().width() >= 800);
        QVERIFY(dock(driver).minimumSizeHint().width() < 800);
        clickFirstRow(driver, "Walks");
        QVERIFY(!player(driver).isEmpty());
        dock(driver).close();
        QVERIFY(player(driver).isEmpty());
    }

    void aDragLogsEventsAsTheyFireAndEditsNothing() {
        EditorDriver driver(roomAndWire());
        takeTool(driver);
        driver.press({50, 50});
        driver.hover({150, 50});
        QCOMPARE(logged(driver), "Enter z0");
        driver.release({300, 50});
        QCOMPARE(logged(driver), "Enter z0, Exit z0, Enter z1, Exit z1");
        QCOMPARE(driver.undoSteps(), 0);

        driver.press({300, 50});
        driver.hover({230, 50});
        QCOMPARE(player(driver).events().size(), 6U);
        driver.key("Esc");
        driver.release({230, 50});
        QCOMPARE(player(driver).events().size(), 4U);

        QVERIFY(clickButton(dock(driver), "Keep"));
        QCOMPARE(walks(driver).at(0).path, (std::vector<Vec2>{{50, 50}, {300, 50}}));
        driver.key("Ctrl+Z");
        QVERIFY(walks(driver).empty());
        QCOMPARE(logged(driver), "");
    }

    void theArrowKeysSteerABodyOfTheGamesSize() {
        Level level = roomAndWire();
        level.settings.rules.motion.bodyRadius = 10;
        level.settings.rules.motion.topSpeed = 500;
        EditorDriver driver(level);
        takeTool(driver);
        driver.click({75, 50});
        QTest::keyClick(&driver.canvas(), Qt::Key_Right);
        QCOMPARE(logged(driver), "");
        QTest::keyClick(&driver.canvas(), Qt::Key_Right);
        QCOMPARE(logged(driver), "Enter z0");
        QTest::keyPress(&driver.canvas(), Qt::Key_Down);
        QTRY_COMPARE(logged(driver), "Enter z0, Exit z0");
        QTest::keyRelease(&driver.canvas(), Qt::Key_Down);
        driver.key("Return");
        QCOMPARE(walks(driver).at(0).path.size(), 3U);
        QCOMPARE(walks(driver).at(0).radius, 10.0);
    }

    void clicksDrawAWalkWhosePositionsCanBeMoved() {
        EditorDriver driver(roomAndWire());
        takeTool(driver);
        driver.click({50, 50});
        driver.click({20, 20});
        driver.key("Backspace");
        driver.doubleClick({150, 50});
        QCOMPARE(walks(driver).at(0).path, (std::vector<Vec2>{{50, 50}, {150, 50}}));
        driver.drag({150, 50}, {230, 50});
        QCOMPARE(logged(driver), "Enter z0, Exit z0");
        driver.key("Ctrl+Z");
        QCOMPARE(logged(driver), "Enter z0");
    }

    void renamingResizingAndDeletingEachUndo() {
        EditorDriver driver(withWalk());
        takeTool(driver);
        clickFirstRow(driver, "Walks");
        auto* list = named<QAbstractItemView>(driver, "Walks");
        QTest::keyClick(list, Qt::Key_F2);
        retype(list->indexWidget(list->currentIndex()), "<b>Run");
        retype(named<NumberField>(driver, "Radius of the body"), "30");
        QCOMPARE(walks(driver).at(0).name, "<b>Run");
        QCOMPARE(logged(driver), "Enter z0, Enter z1, Exit z0, Exit z1");
        QVERIFY(clickButton(dock(driver), "Delete Walk"));
        QVERIFY(walks(driver).empty());
        QCOMPARE(driver.undoSteps(), 3);
        for (int step = 0; step < 3; ++step) {
            driver.run("undo");
        }
        QVERIFY(walks(driver) == withWalk().settings.walks);
    }

    void theTimelineScrubsAndPlays() {
        EditorDriver driver(withWalk());
        takeTool(driver);
        clickFirstRow(driver, "Walks");
        auto* timeline = dock(driver).findChild<WalkTimeline*>();
        QTest::mouseClick(timeline->viewport(), Qt::LeftButton, {}, QPoint(qRound(timeline->xOf(100)), 10));
        QCOMPARE(player(driver).firedCount(), 1U);
        QTest::keyClick(timeline, Qt::Key_Right);
        QCOMPARE(player(driver).position(), 150.0);
        clickFirstRow(driver, "Events");
        QCOMPARE(player(driver).position(), 50.0);

        QVERIFY(clickButton(dock(driver), "Play"));
        QVERIFY(clickButton(dock(driver), "Pause"));
        QVERIFY(!player(driver).isPlaying());
        retype(named<NumberField>(driver, "The game's top speed"), "9000");
        QTest::keyClick(timeline, Qt::Key_Space);
        QTRY_VERIFY(!player(driver).isPlaying());
        QCOMPARE(player(driver).position(), 300.0);
    }

    void aChangedWalkFailsAndItsProblemShowsIt() {
        EditorDriver driver(withWalk());
        takeTool(driver);
        clickFirstRow(driver, "Walks");
        QVERIFY(clickButton(dock(driver), "Expect These"));
        QVERIFY(verdict(driver).startsWith("Passes"));
        dock(driver).close();
        driver.key("S");
        driver.click({150, 20});
        driver.key("Del");
        driver.document().finishChecks();
        QCOMPARE(driver.problemCodes(), QStringList{"walk-failed"});

        clickFirstRow(driver, "Problems");
        QVERIFY(dock(driver).isVisible());
        QVERIFY(verdict(driver).contains(toQt(driver.document().problems().front().message)));
        QCOMPARE(player(driver).position(), 203.0);
        driver.run("undo");
        QVERIFY(verdict(driver).startsWith("Passes"));
    }

    void samplingShowsWhatFallsBetweenTicks() {
        EditorDriver driver(withWalk());
        takeTool(driver);
        clickFirstRow(driver, "Walks");
        QTest::keyClick(dock(driver).findChild<QAbstractButton*>("sampleWalk"), Qt::Key_Space);
        QVERIFY(verdict(driver).contains("misses 0 of 4"));
        retype(named<NumberField>(driver, "The game's top speed"), "600");
        QCOMPARE(logged(driver), "Enter z0, Exit z0, Missed: Enter z1, Missed: Exit z1");
        QVERIFY(!player(driver).visits().at(0).isMissed && player(driver).visits().at(1).isMissed);
    }

    void aPointFileBecomesAWalkOrSaysWhyNot() {
        EditorDriver driver(roomAndWire());
        writeFileAtomically(pathFromQt(driver.file("run.csv")), "x,y\n50,50\n150,50\n");
        driver.chooseFile(driver.file("run.csv"));
        driver.run("walkFromPoints");
        QCOMPARE(walks(driver).at(0).name, "run");
        QCOMPARE(logged(driver), "Enter z0");

        writeFileAtomically(pathFromQt(driver.file("run.csv")), "50,50\nnan,50\n");
        driver.chooseFile(driver.file("run.csv"));
        driver.answerMessage("OK");
        driver.run("walkFromPoints");
        QVERIFY2(driver.lastMessage().contains("point 2"), qPrintable(driver.lastMessage()));
        QCOMPARE(walks(driver).size(), 1U);
    }

    void aLogGivesAWalkForEachBodyInOneStep() {
        EditorDriver driver(roomAndWire());
        writeFileAtomically(
            pathFromQt(driver.file("run.csv")),
            "player,event,x,y\nann,,50,50\n<b>,,300,50\nann,,150,50\n<b>,,310,50\nann,teleport,300,50\n");
        driver.chooseFile(driver.file("run.csv"));
        driver.run("walkFromPoints");
        QCOMPARE(walks(driver).size(), 2U);
        QCOMPARE(walks(driver).at(0).teleports, std::vector<std::size_t>{2});
        QCOMPARE(logged(driver), "Enter z0, Exit z0 (teleport)");
        QCOMPARE(player(driver).path().length(), 100.0);
        QCOMPARE(walks(driver).at(1).name, "run: <b>");
        QCOMPARE(walks(driver).at(1).path, (std::vector<Vec2>{{300, 50}, {310, 50}}));
        QCOMPARE(driver.undoSteps(), 1);
    }

    void aLogInTheUnitsOfATargetIsProposedAsSuch() {
        Level level = roomAndWire();
        level.settings.exports.push_back({.path = "/game/a.json", .options = {.yUp = true, .pixelsPerUnit = 16}});
        EditorDriver driver(level);
        writeFileAtomically(pathFromQt(driver.file("run.csv")), "time,position\n0,(2, -3, 0)\n1,(10, -3, 0)\n");
        driver.chooseFile(driver.file("run.csv"));
        driver.onDialog([](QDialog& dialog) {
            QVERIFY(shownText(dialog, "unitsQuestion").contains("units of a.json"));
            QVERIFY(clickButton(dialog, "OK"));
        });
        driver.run("walkFromPoints");
        QCOMPARE(walks(driver).at(0).path, (std::vector<Vec2>{{32, 48}, {160, 48}}));
    }

    void shiftClickTeleportsTheTrailAndTogglesASavedStep() {
        EditorDriver driver(roomAndWire());
        takeTool(driver);
        driver.click({20, 50});
        driver.click({50, 50});
        driver.click({150, 50}, Qt::ShiftModifier);
        QCOMPARE(logged(driver), "Enter z0 (teleport)");
        driver.key("Backspace");
        driver.click({230, 50}, Qt::ShiftModifier);
        driver.click({300, 50});
        driver.click({330, 50});
        driver.key("Return");
        QCOMPARE(walks(driver).at(0).path, (std::vector<Vec2>{{20, 50}, {50, 50}, {230, 50}, {330, 50}}));
        QCOMPARE(walks(driver).at(0).teleports, std::vector<std::size_t>{2});
        QCOMPARE(logged(driver), "Enter z1, Exit z1");

        driver.drag({230, 50}, {280, 50});
        QCOMPARE(logged(driver), "");
        driver.click({280, 50}, Qt::ShiftModifier);
        QCOMPARE(logged(driver), "Enter z0, Exit z0, Enter z1, Exit z1");
        driver.key("Ctrl+Z");
        QCOMPARE(walks(driver).at(0).teleports, std::vector<std::size_t>{2});
    }

    void aTickSeesBothEndsOfATeleport() {
        Level level = withWalk();
        level.settings.rules.motion.topSpeed = 6000;
        level.settings.walks[0].path = {{240, 50}, {255, 50}, {150, 50}, {255, 50}, {350, 50}};
        level.settings.walks[0].teleports = {2, 3};
        EditorDriver driver(level);
        takeTool(driver);
        clickFirstRow(driver, "Walks");
        QTest::keyClick(dock(driver).findChild<QAbstractButton*>("sampleWalk"), Qt::Key_Space);
        QVERIFY2(verdict(driver).contains("misses 0 of 6"), qPrintable(verdict(driver)));
        QVERIFY(std::ranges::none_of(player(driver).visits(), &WalkPlayer::Visit::isMissed));
    }

    void aPolylineOfTheMapBecomesAWalk() {
        EditorDriver driver(roomAndWire());
        MapSource source;
        source.file = pathFromQt(driver.file("map.tmx"));
        writeFileAtomically(source.file,
                            R"(<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16">
            <objectgroup id="1" name="Paths"><object id="1" name="Patrol" x="50" y="50">
            <polyline points="0,0 100,0"/></object></objectgroup></map>)");
        driver.document().edit("Map", [&](Edit& edit) { edit.settings().map = source; });
        driver.onDialog([](QDialog& dialog) { dialog.accept(); });
        driver.run("walkFromMap");
        QCOMPARE(walks(driver).at(0).name, "Patrol");
        QCOMPARE(walks(driver).at(0).path, (std::vector<Vec2>{{50, 50}, {150, 50}}));
    }
};

ZONESMITH_SUITE(WalksTest)
#include "walks_test.moc"
