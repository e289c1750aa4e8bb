#include "editor_driver.h"
#include "number_field.h"
#include "point_commands.h"
#include "progress_dialog.h"
#include "samples.h"
#include "shown_text.h"

#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QDropEvent>
#include <QHeaderView>
#include <QMimeData>
#include <QThread>
#include <QTreeView>

using namespace zonesmith;
using namespace zonesmith::test;

class PointImportTest : public QObject {
    Q_OBJECT

    static Level twoRooms() {
        return levelOfShapes({Shape::polygon({{0, 0}, {100, 0}, {100, 100}, {0, 100}}),
                              Shape::polygon({{200, 0}, {300, 0}, {300, 100}, {200, 100}})});
    }

    static QString written(EditorDriver& driver, std::string_view text) {
        writeFileAtomically(pathFromQt(driver.file("log.csv")), text);
        return driver.file("log.csv");
    }

    static std::string exported(EditorDriver& driver) {
        driver.chooseFile(driver.file("out.csv"));
        driver.run("exportResults");
        return readTextFile(pathFromQt(driver.file("out.csv")));
    }

    static QString rowsOf(const QTreeView& list) {
        QStringList rows;
        for (int row = 0; row < list.model()->rowCount(); ++row) {
            rows << list.model()->index(row, 0).data().toString() + '=' + list.model()->index(row, 1).data().toString();
        }
        return rows.join(' ');
    }

private Q_SLOTS:
    void importsNamedProbesInOneStepAndExportsTheirAnswers() {
        EditorDriver driver(twoRooms());
        driver.chooseFile(written(driver, "Name;X;Y\nlost;nan;0\n=1+1;10,5;20\n\"a \"\"b\"\"\";150;0\n"));
        driver.answerMessage("As Probes");
        driver.run("importPoints");
        QVERIFY(driver.lastMessage().contains("out of range: 1"));
        QCOMPARE(driver.level().probes.size(), 2U);
        QCOMPARE(driver.undoSteps(), 1);
        const std::string table = exported(driver);
        QVERIFY(table.find(",\"'=1+1\",10.5,20,\"z0\",\"z0\",\r\n") != std::string::npos);
        QVERIFY(table.find(",\"a \"\"b\"\"\",150,0,,,\r\n") != std::string::npos);
    }

    void proposesAnEnginesUnitsWhenPointsMissEveryZone() {
        EditorDriver driver(twoRooms());
        driver.chooseFile(written(driver, "x,y\n0.9,-0.5\n2.1,-0.5\n2.5,-0.5\n2.9,-0.1\n1e8,0\n"));
        driver.onDialog([](QDialog& dialog) {
            QVERIFY(shownText(dialog, "unitsQuestion").contains("units of Unity"));
            QCOMPARE(shownText(dialog, "unitsHits"), "Points in a zone: 4 of 5 tried. Zones reached: 2.");
            QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Up);
            QCOMPARE(shownText(dialog, "unitsHits"), "Points in a zone: 0 of 5 tried. Zones reached: 0.");
            QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Down);
            QVERIFY(clickButton(dialog, "OK"));
        });
        driver.answerMessage("As Heat Map");
        driver.run("importPoints");
        QVERIFY(driver.lastMessage().contains("out of range: 1"));
        QCOMPARE(driver.document().samples().points(), (std::vector<Vec2>{{90, 50}, {210, 50}, {250, 50}, {290, 10}}));
    }

    void takesUnitsAsTypedOrNothingOnCancel() {
        EditorDriver driver(twoRooms());
        const QString log = written(driver, "z,x\n-2,15\n");
        driver.onDialog([](QDialog& dialog) { QVERIFY(clickButton(dialog, "Cancel")); });
        importPoints(driver.editor(), log);
        QCOMPARE(driver.undoSteps(), 0);

        driver.onDialog([](QDialog& dialog) {
            QVERIFY(clickButton(dialog, "The y axis"));
            QTest::keyClick(dialog.findChild<NumberField*>(), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(dialog.findChild<NumberField*>(), "16");
            QVERIFY(clickButton(dialog, "OK"));
        });
        driver.answerMessage("As Probes");
        importPoints(driver.editor(), log);
        QVERIFY(driver.lastMessage().contains("is read as y"));
        QCOMPARE(driver.level().probes[0].at, (Vec2{240, 32}));
    }

    void countsADroppedLogForEachZoneAsZonesMove() {
        EditorDriver driver(twoRooms());
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(written(driver, "10,10\n100,50\n250,250\n"))});
        driver.answerMessage("As Heat Map");
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&driver.window(), &enter);
        QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&driver.window(), &drop);
        QTRY_VERIFY(driver.document().samples().isHeatMap());
        QCOMPARE(driver.undoSteps(), 0);

        const auto* list = driver.window().findChild<QDockWidget*>("hits")->findChild<QTreeView*>();
        QCOMPARE(rowsOf(*list), "z1=0 z0=2");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(0, 0)).center());
        QCOMPARE(driver.document().selection().zones, std::vector<Slot>{1});
        driver.drag({230, 30}, {230, 230});
        QCOMPARE(rowsOf(*list), "z1=1 z0=2");
        QTest::mouseClick(list->header()->viewport(), Qt::LeftButton, {}, {list->columnViewportPosition(1) + 20, 8});
        QCOMPARE(rowsOf(*list), "z0=2 z1=1");
        driver.key("Ctrl+Z");
        QCOMPARE(exported(driver), "id,name,type,hits,percent\r\n\"z0\",,,2,66.6667\r\n\"z1\",,,0,0\r\n");
        driver.key("Delete");
        QTRY_COMPARE(rowsOf(*list), "z0=2");
    }

    void paintsHeatAndHatchesOnlyTheUnenteredZone() {
        EditorDriver driver(twoRooms());
        const auto picture = [&](const Box& area) {
            return driver.canvas().grab(driver.canvas().camera().toScreen(area).toRect()).toImage();
        };
        const Box entered{{60, 70}, {90, 90}};
        const Box unentered{{260, 70}, {290, 90}};
        const Box crowded{{140, 140}, {160, 160}};
        const QList<QImage> before{picture(entered), picture(unentered), picture(crowded)};
        driver.document().samples().setPoints({{10, 10}, {150, 150}}, "log.csv");
        QVERIFY(picture(entered) == before[0]);
        QVERIFY(picture(unentered) != before[1]);
        QVERIFY(picture(crowded) != before[2]);
        driver.document().samples().clear();
        QVERIFY(picture(unentered) == before[1] && picture(crowded) == before[2]);
    }

    void aDockShowsATabOrATitleButNotBoth() {
        EditorDriver driver;
        auto* hits = driver.window().findChild<QDockWidget*>("hits");
        driver.run("panel.probes");
        driver.run("panel.hits");
        QTRY_VERIFY(hits->widget()->y() <= 1);
        hits->close();
        QTRY_VERIFY(driver.window().findChild<QDockWidget*>("probes")->widget()->y() > 10);
    }

    void namesTheLineThatCannotBeRead() {
        EditorDriver driver(twoRooms());
        driver.answerMessage("OK");
        importPoints(driver.editor(), written(driver, "1,2\n3,oops\n"));
        QVERIFY2(driver.lastMessage().contains("line 2"), qPrintable(driver.lastMessage()));
        QVERIFY(driver.level().probes.empty());
    }

    void longWorkCanBeCancelledAndFailuresPassOn() {
        EditorDriver driver;
        driver.onDialog([](QDialog& dialog) { QVERIFY(clickButton(dialog, "Cancel")); });
        QVERIFY(!runWithProgress(&driver.window(), "Endless", [](const Progress& progress) {
            for (;; QThread::msleep(5)) {
                progress.report(1, 2);
            }
        }));
        const QThread* worker = thread();
        QVERIFY(
            runWithProgress(&driver.window(), "Quick", [&](const Progress&) { worker = QThread::currentThread(); }));
        QVERIFY(worker != thread());
        const auto failing = [](const Progress&) { throw FileError("a", "", "b"); };
        QVERIFY_THROWS_EXCEPTION(FileError, (void)runWithProgress(&driver.window(), "Failing", failing));
    }
};

ZONESMITH_SUITE(PointImportTest)
#include "point_import_test.moc"
