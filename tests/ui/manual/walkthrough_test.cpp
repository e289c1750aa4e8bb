#include "editor_driver.h"
#include "explanation.h"
#include "folders.h"
#include "inspector_panel.h"
#include "walk_player.h"
#include "zonesmith/checks/level_checker.h"
#include "zonesmith/runtime/scatter.h"

#include <QApplication>
#include <QDockWidget>

namespace zonesmith::test {

/// Does what docs/start/first-level.md says.
/// With ZONESMITH_SCREENSHOTS naming a folder, it also takes the manual's pictures.
class WalkthroughTest : public QObject {
    Q_OBJECT

    static void photograph(EditorDriver& ui, const QString& name) {
        if (const QString folder = qEnvironmentVariable("ZONESMITH_SCREENSHOTS"); !folder.isEmpty()) {
            QTest::qWait(500);
            QVERIFY(ui.window().grab().save(folder + "/" + name + ".png"));
        }
    }

    static void type(EditorDriver& ui, const QString& field, const QString& text) {
        QCoreApplication::processEvents();
        for (QWidget* control : ui.window().findChild<InspectorPanel*>()->findChildren<QWidget*>()) {
            if (control->isVisible() && control->accessibleName() == field) {
                control->setFocus();
                QTest::keyClick(control, Qt::Key_A, Qt::ControlModifier);
                QTest::keyClicks(control, text);
                if (QWidget* completions = QApplication::activePopupWidget()) {
                    completions->hide();
                }
                QTest::keyClick(control, Qt::Key_Return);
                return;
            }
        }
        QFAIL(qPrintable("The inspector has no field named " + field));
    }

    static void layOutRooms(EditorDriver& ui) {
        // By a shaky hand: every corner after the first room's is a few pixels off.
        ui.key("R");
        ui.drag({40, 20}, {280, 200});
        ui.drag({283, 24}, {520, 380});
        ui.drag({37, 204}, {277, 377});
        ui.drag({524, 17}, {780, 140});
        ui.drag({517, 383}, {780, 260});
        ui.drawPolygon({{523, 143}, {777, 137}, {840, 200}, {783, 263}, {517, 257}});
    }

private Q_SLOTS:
    void roomsALakeAndADoor() {
        EditorDriver ui;
        layOutRooms(ui);
        QCOMPARE(ui.level().zones.size(), 6U);
        for (const Vec2 point : scatterPoints({{40, 20}, {780, 380}}, 5000, 3)) {
            QCOMPARE(ui.document().index().hitsAt(point).size(), 1U);
        }
        ui.key("S");
        const QStringList names{"Kitchen", "Great hall", "Cellar", "Library", "Armoury", "Gallery"};
        for (Slot room = 0; room < 6; ++room) {
            ui.click(boundsOf(ui.shape(room)).center());
            type(ui, "Name", names[room]);
        }

        ui.drawPolygon({{160, 500}, {330, 450}, {560, 470}, {680, 580}, {580, 710}, {300, 730}, {130, 630}});
        type(ui, "Name", "Lake");
        type(ui, "Type", "hazard");
        ui.key("N");
        ui.drag({450, 590}, {515, 590});
        ui.key("S");
        ui.click({220, 600}, Qt::ShiftModifier);
        ui.run("subtract");
        QCOMPARE(ui.shape(6).holes.size(), 1U);
        QVERIFY(ui.document().index().hitsAt({450, 590}).empty());

        ui.key("R");
        ui.drag({110, 383}, {190, 420});
        type(ui, "Name", "Cellar door");
        type(ui, "Type", "trigger");
        type(ui, "target", "Great hall");
        QCOMPARE(ui.level().zones[ui.document().selection().zones.at(0)].properties.find("target")->text(),
                 ui.level().zones[1].id);
        QCOMPARE(ui.problemCodes(), QStringList{});
        ui.key("S");
        photograph(ui, "walkthrough");
    }

    void theExample() {
        EditorDriver ui;
        QVERIFY(ui.editor().files.open(pathToQt(sourceDir()) + "/resources/examples/harbour.zones"));
        QCOMPARE(ui.problemCodes(), QStringList{});
        ui.key("F");
        ui.drawPolygon({{30, 270}, {190, 262}, {200, 560}, {24, 560}, {80, 400}});
        type(ui, "Name", "Farm");
        ui.key("O");
        QCOMPARE(ui.problemCodes(), QStringList{"concave"});
        QCoreApplication::processEvents();
        ui.key("F");
        photograph(ui, "editor");

        ui.key("Ctrl+Z");
        ui.key("Ctrl+Z");
        ui.editor().docks.dock("problems")->close();
        ui.document().walkPlayer().choose(0);
        ui.document().walkPlayer().seek(286);
        QCoreApplication::processEvents();
        ui.key("F");
        photograph(ui, "walks");
        ui.editor().docks.dock("walks")->close();
        ui.key("I");
        ui.click({680, 420});
        ui.canvas().lookAt({600, 380}, 1.7);
        ui.document().explanation().setOn(true);
        photograph(ui, "explain");
    }

    void showsTheCryptsFaults() {
        EditorDriver ui;
        QVERIFY(ui.editor().files.open(pathToQt(sourceDir()) + "/resources/examples/crypt.zones"));
        QStringList expected;
        for (const Problem& problem : checkLevel(ui.level())) {
            expected << toQt(problem.code());
        }
        QStringList shown = ui.problemCodes();
        expected.sort();
        shown.sort();
        QVERIFY(shown.contains("bypassable"));
        QCOMPARE(shown, expected);
        photograph(ui, "checks");
    }
};

ZONESMITH_SUITE(WalkthroughTest)

} // namespace zonesmith::test

#include "walkthrough_test.moc"
