#include "conversions.h"
#include "editor_driver.h"
#include "folders.h"
#include "panel_input.h"
#include "rule_input.h"
#include "start_page.h"
#include "suites.h"
#include "zonesmith/model/game_file.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QToolButton>
#include <QTreeView>

namespace zonesmith::test {

class NewcomerTest : public QObject {
    Q_OBJECT

    static QStringList panelsOf(EditorDriver& ui) {
        QStringList shown;
        for (const QDockWidget* dock : ui.editor().docks.all()) {
            if (!dock->isHidden()) {
                shown << dock->objectName();
            }
        }
        return shown;
    }

    static QString verdictOf(EditorDriver& ui) { return ui.window().findChild<QToolButton*>("problemBadge")->text(); }

private Q_SLOTS:
    void panelsComeWhenThereIsSomethingForThem() {
        EditorDriver ui;
        ui.run("close");
        QVERIFY(ui.window().findChild<StartPage*>()->isVisible());
        QCOMPARE(panelsOf(ui), QStringList{});
        QVERIFY(clickButton(ui.window(), "Triangle"));
        QCoreApplication::processEvents();
        for (const Vec2 corner : {Vec2{20, 20}, {200, 20}, {20, 200}}) {
            ui.click(corner);
        }
        QTRY_COMPARE(verdictOf(ui), "No problems");
        QCOMPARE(panelsOf(ui), (QStringList{"zones", "inspector"}));

        const QPointF corner = ui.canvas().camera().toScreen(Vec2{});
        ui.drawPolygon({{300, 20}, {400, 20}, {340, 60}, {400, 200}, {300, 200}});
        QCoreApplication::processEvents();
        QCOMPARE(verdictOf(ui), "1 error");
        QCOMPARE(ui.canvas().camera().toScreen(Vec2{}), corner);
        QVERIFY(clickButton(ui.window(), "Test a Point"));
        QCOMPARE(panelsOf(ui), (QStringList{"zones", "inspector", "probes", "problems"}));

        ui.editor().docks.dock("problems")->close();
        ui.key("S");
        QCOMPARE(panelsOf(ui), (QStringList{"zones", "inspector"}));
        ui.key("F8");
        QCOMPARE(panelsOf(ui), (QStringList{"zones", "inspector", "problems"}));
    }

    void theStartPageOpensARecentFile() {
        EditorDriver ui(levelOfShapes({Shape::circle({50, 50}, 20)}));
        ui.chooseFile(ui.file("pond.zones"));
        ui.run("save");
        ui.run("close");
        auto& recent = namedControl<QTreeView>(ui.window(), "Recent");
        QCoreApplication::processEvents();
        QTest::mouseClick(recent.viewport(), Qt::LeftButton, {},
                          recent.visualRect(recent.model()->index(0, 0)).center());
        QCOMPARE(ui.document().path(), ui.file("pond.zones"));
        QCOMPARE(ui.editor().workspace.count(), 1);
        QVERIFY(!recent.isVisible() && ui.canvas().isEnabled());
    }

    /// By what is on the screen, with no shortcut. A click, a drag, and a word with its Enter each count as one.
    void fifteenActionsLeadFromAMapToACheckedExport() {
        EditorDriver ui;
        test::copyFolder(sourceDir() / "resources/examples/beacon/maps", pathFromQt(ui.file("maps")));
        ui.run("close");
        int actions = 0;
        const auto click = [&](QWidget& within, const QString& button) {
            ++actions;
            QVERIFY2(clickButton(within, button), qPrintable(button));
            QCoreApplication::processEvents();
        };
        ui.chooseFile(ui.file("maps/village.tmx"));
        ++actions;
        ui.onDialog([&](QDialog& dialog) { click(dialog, "Import"); });
        click(ui.window(), "Open a Map");
        const std::size_t imported = ui.level().zones.size();
        click(ui.window(), "Rectangle");
        for (double x = 150; const char* type : {"hazard", "trigger", "checkpoint"}) {
            ui.drag({x, 150}, {x + 24, 172});
            x += 36;
            QCoreApplication::processEvents();
            namedControl(*ui.editor().docks.dock("inspector"), "Type").actions().front()->trigger();
            QVERIFY2(chooseFromMenu(type), type);
            actions += 3;
        }
        QTRY_COMPARE(verdictOf(ui), "No problems");
        ui.onDialog([&](QDialog& dialog) { click(*dialog.findChild<QDialogButtonBox*>(), "Export"); });
        click(ui.window(), "Export");

        const Level exported = readZonesFile(ui.level().settings.exports.at(0).path);
        QCOMPARE(exported.zones.size(), imported + 3);
        QCOMPARE(actions, 15);
    }
};

ZONESMITH_SUITE(NewcomerTest)

} // namespace zonesmith::test

#include "newcomer_test.moc"
