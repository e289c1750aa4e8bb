#include "clipping.h"
#include "conversions.h"
#include "editor_driver.h"
#include "folders.h"
#include "suites.h"
#include "zonesmith/model/level_file.h"

#include <QAction>
#include <QDialog>
#include <QDockWidget>
#include <QPushButton>
#include <QTabWidget>

namespace zonesmith::test {

/// With ZONESMITH_LOOKS naming a folder, it also saves a picture of all that it judges.
class ClippingTest : public QObject {
    Q_OBJECT

    static constexpr QSize smallScreen{1366, 768};
    static constexpr QSize frameRoom{8, 64};
    QStringList faults_;

    void judge(QWidget& window, const QString& scene) {
        QTest::qWait(60);
        QStringList found = clippedIn(window);
        if (window.width() > smallScreen.width() - frameRoom.width() ||
            window.height() > smallScreen.height() - frameRoom.height()) {
            found << "the window is too large";
        }
        for (const QString& fault : std::as_const(found)) {
            faults_ << scene + ": " + fault;
        }
        faults_.removeDuplicates();
        if (const QString folder = qEnvironmentVariable("ZONESMITH_LOOKS"); !folder.isEmpty()) {
            QVERIFY(window.grab().save(folder + "/" + scene + ".png"));
        }
    }

    void judgePanels(EditorDriver& ui, const QString& scene) {
        judge(ui.window(), scene);
        for (const QDockWidget* dock : ui.editor().docks.all()) {
            if (ui.editor().docks.isAvailable(dock->objectName())) {
                ui.editor().docks.bringUp(dock->objectName());
                judge(ui.window(), scene + "-" + dock->objectName());
            }
        }
    }

    void judgeDialogs(EditorDriver& ui, const QStringList& commands) {
        for (const QString& command : commands) {
            bool wasShown = false;
            ui.onDialog([&](QDialog& dialog) {
                wasShown = true;
                auto* tabs = dialog.findChild<QTabWidget*>();
                for (int tab = 0; tab < (tabs ? tabs->count() : 1); ++tab) {
                    if (tabs) {
                        tabs->setCurrentIndex(tab);
                    }
                    judge(dialog, QString("dialog-%1-%2").arg(command).arg(tab));
                }
            });
            ui.run(command);
            QTRY_VERIFY2(wasShown, qPrintable(command));
        }
    }

    static void shrink(EditorDriver& ui) { ui.window().resize(smallScreen - frameRoom); }

private Q_SLOTS:
    void init() { faults_.clear(); }

    void aClippedLabelAndAControlWithNoSizeAreFound() {
        QWidget window;
        window.resize(300, 200);
        (new QLabel("dest_pos_x", &window))->setFixedWidth(30);
        (new QPushButton(&window))->setFixedSize(0, 0);
        new QLabel("Fine", &window);
        window.show();
        QCOMPARE(clippedIn(window), (QStringList{"QLabel dest_pos_x", "QPushButton"}));
    }

    void theStartAndAFirstLevel() {
        EditorDriver ui;
        shrink(ui);
        ui.run("close");
        judge(ui.window(), "start");
        ui.drawPolygon({{20, 20}, {200, 20}, {100, 80}, {200, 200}, {20, 200}});
        for (const ToolKind& tool : toolKinds()) {
            ui.run("tool." + tool.id);
            judge(ui.window(), "tool-" + tool.id);
        }
        QVERIFY2(faults_.isEmpty(), qPrintable(faults_.join('\n')));
    }

    void aLevelFullOfProblems() {
        Level level = readLevelFile(sourceDir() / "resources/examples/crypt.zones");
        Zone door{.name = "Exit", .type = "trigger", .shape = Shape::rect({{0, 0}, {9, 9}}), .door = Door{}};
        door.id = "exit";
        for (const char* name : {"dest_pos_x", "dest_distance", "destination_facing_direction"}) {
            door.properties.set(name, 12);
        }
        level.zones.append(door);
        EditorDriver ui(std::move(level));
        shrink(ui);
        ui.document().finishChecks();
        ui.run("zoomToFit");
        judgePanels(ui, "crypt");
        ui.run("panel.inspector");
        ui.run("panel.problems");
        const std::vector<Slot> zones = ui.level().zones.usedSlots();
        for (const Slot zone : {zones[0], zones[1], zones[4], zones[12], zones.back()}) {
            ui.document().select({.zones = {zone}});
            judge(ui.window(), "zone");
        }
        for (const QLineEdit* field : ui.window().findChildren<QLineEdit*>()) {
            if (field->isVisible() && field->accessibleName().startsWith("Name of dest")) {
                QVERIFY(field->fontMetrics().horizontalAdvance(field->text()) <= field->width() - 12);
                for (const QWidget* other : field->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                    QVERIFY(other == field || !other->isVisible() || !other->geometry().intersects(field->geometry()));
                }
            }
        }
        ui.document().select({.probes = {0}});
        judge(ui.window(), "probe");
        ui.document().select({.zones = {zones.back()}});
        judgeDialogs(ui, {"editRules", "editTypes", "exportAs", "gridSize", "scatter", "palette", "shortcuts",
                          "searchDestination"});
        QVERIFY2(faults_.isEmpty(), qPrintable(faults_.join('\n')));
    }

    void aGame() {
        EditorDriver ui;
        shrink(ui);
        test::copyFolder(sourceDir() / "resources/examples/beacon", pathFromQt(ui.file("beacon")));
        ui.window().takeFile(ui.file("beacon/beacon.zoneproject"));
        QVERIFY(ui.editor().project.awaitReport());
        judge(ui.window(), "world");
        QVERIFY(ui.editor().files.open(ui.file("beacon/beacon-zones/village.zones")));
        judgePanels(ui, "game");
        judgeDialogs(ui,
                     {"mapLayers", "doorConventions", "projectRules", "exportTargetsOfProject", "renameInAllLevels"});
        QVERIFY2(faults_.isEmpty(), qPrintable(faults_.join('\n')));
    }
};

ZONESMITH_SUITE(ClippingTest)

} // namespace zonesmith::test

#include "clipping_test.moc"
