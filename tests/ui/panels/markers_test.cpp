#include "editor_driver.h"
#include "marked_level.h"
#include "panel_input.h"
#include "probe_layer.h"
#include "reference_layer.h"
#include "stage.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QUndoStack>

namespace zonesmith::test {

class MarkersTest : public QObject {
    Q_OBJECT

    using Slots = std::vector<Slot>;

    // The zone list's rows: layer Points, markers Start and Chest, layer Rooms, zone Gate, the default layer.

    std::unique_ptr<EditorDriver> ui_;

    template <class Widget = QWidget> Widget* shown(const QString& name) {
        QTest::qWait(1);
        for (Widget* widget : ui_->window().findChildren<Widget*>()) {
            if (widget->accessibleName() == name && widget->isVisible()) {
                return widget;
            }
        }
        return nullptr;
    }
    template <class Widget = QWidget> Widget& control(const QString& name) {
        auto* widget = shown<Widget>(name);
        if (!widget) {
            throw std::runtime_error("No control is named " + name.toStdString());
        }
        return *widget;
    }
    void enter(const QString& name, const QString& text) {
        enterInto(control(name), text);
        // Enter went straight to the field, past its completions, which would take the next key.
        if (QWidget* completions = QApplication::activePopupWidget()) {
            completions->hide();
        }
    }
    void click(const QString& name) {
        QWidget& widget = control(name);
        QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
    }
    QTableView& list() { return control<QTableView>("Zones"); }
    const Probe& probe(Slot slot) { return ui_->level().probes[slot]; }
    const Selection& selection() { return ui_->document().selection(); }

    void chooseKind(const QString& property, const QString& kind) {
        for (QAction* action : control("Kind of " + property).findChild<QMenu*>()->actions()) {
            if (action->text() == kind) {
                action->trigger();
            }
        }
    }
    QString kindShown(const QString& property) {
        const QList<QAction*> actions = control("Kind of " + property).findChild<QMenu*>()->actions();
        return (*std::ranges::find_if(actions, &QAction::isChecked))->text();
    }

private Q_SLOTS:
    void init() { ui_ = std::make_unique<EditorDriver>(markedLevel()); }
    void cleanup() { ui_.reset(); }

    void aMarkerIsPlacedDescribedAndReferredTo() {
        const QAbstractItemModelTester tester(list().model());
        clickCell(list(), 3, 0);
        ui_->key("M");
        ui_->click({200, 200});
        QCOMPARE(probe(3),
                 (Probe{.id = probe(3).id, .name = "Marker 1", .at = {200, 200}, .isMarker = true, .layer = "Rooms"}));
        QCOMPARE(cellData(list(), 5, 0), "Marker 1");
        QVERIFY(list().selectionModel()->isRowSelected(5));
        QVERIFY(!shown("Priority") && !shown("Terrain") && !shown("Source id"));
        enter("Name", "Exit");
        enter("Type", "door");
        enter("to", "Chest");
        enter("Add Tag", "last");
        QCOMPARE(toJson(probe(3).properties), R"({"to": "chest"})");
        QCOMPARE(probe(3).tags, std::vector<std::string>{"last"});

        control("to").actions().front()->trigger();
        QVERIFY(chooseFromMenu("Go to It"));
        QCOMPARE(selection().probes, Slots{1});
        QCOMPARE(control<QLineEdit>("Source id").text(), "9");
        QVERIFY(control<QLineEdit>("Source id").isReadOnly());
        enter("Id", "box");
        QCOMPARE(toJson(probe(3).properties), R"({"to": "box"})");
        ui_->key("Del");
        QVERIFY(!ui_->level().probes.has(1));
        QCOMPARE(ui_->problemCodes(), (QStringList{"broken-reference", "broken-reference"}));
        QVERIFY(cellData(list(), 1, 2, Qt::DecorationRole).isValid());
        ui_->document().undoStack().setIndex(0);
        QCOMPARE(formatLevel(ui_->level(), "a.zones"), formatLevel(markedLevel(), "a.zones"));
        QCOMPARE(ui_->problemCodes(), QStringList{});
    }

    void theListFiltersRenamesAndMovesMarkers() {
        enterInto(control("Filter zones"), "is:marker cost=5");
        QCOMPARE(selection(), (Selection{.probes = {1}}));
        QTest::keyClick(&control("Filter zones"), Qt::Key_Escape);
        clickCell(list(), 1, 0);
        QTest::keyClick(&list(), Qt::Key_F2);
        enterInto(*QApplication::focusWidget(), "<b>Spawn");
        QTRY_COMPARE(probe(0).name, "<b>Spawn");

        const auto middleOf = [&](int row) { return list().visualRect(list().model()->index(row, 0)).center(); };
        QTest::mousePress(list().viewport(), Qt::LeftButton, {}, middleOf(1));
        QTest::mouseMove(list().viewport(), middleOf(3));
        QTest::mouseRelease(list().viewport(), Qt::LeftButton, {}, middleOf(3));
        QCOMPARE(probe(0).layer, "Rooms");
        QCOMPARE(cellData(list(), 4, 0), "<b>Spawn");
    }

    void hiddenAndLockedLayersApply() {
        ProbeLayer points(ui_->document());
        ReferenceLayer arrows(ui_->document());
        QCOMPARE(pictureOf(points).pixelColor(300, 280), QColor("#ff00ff"));
        for (const QPoint between : {QPoint(190, 80), {300, 180}, {190, 180}}) {
            QVERIFY(hasInk(pictureOf(arrows), between, 3));
        }
        ui_->click({300, 280});
        QCOMPARE(selection().probes, Slots{1});
        clickCell(list(), 0, 2);
        QVERIFY(selection().empty());
        ui_->drag({300, 280}, {340, 300});
        ui_->key("Ctrl+A");
        QCOMPARE(selection(), (Selection{.zones = {0}, .probes = {2}}));
        QCOMPARE(probe(1).at, (Vec2{300, 280}));

        clickCell(list(), 0, 1);
        QVERIFY(!hasInk(pictureOf(points), {300, 280}, 15) && hasInk(pictureOf(points), {60, 60}, 5));
        QVERIFY(!hasInk(pictureOf(arrows), {200, 200}, 200));
        clickCell(list(), 0, 0);
        ui_->key("M");
        ui_->click({400, 200});
        QVERIFY(ui_->level().settings.isEditable("Points"));
    }

    void aProbeBecomesAMarkerAndBack() {
        ui_->run("panel.probes");
        const QAbstractItemModel& probes = *control<QTreeView>("Probes").model();
        QCOMPARE(probes.rowCount(), 1);
        ui_->click({60, 60});
        click("Marker");
        QVERIFY(probe(2).isMarker);
        QCOMPARE(cellData(list(), 6, 0), "spot");
        QCOMPARE(probes.rowCount(), 1);
        click("Clear Expectation");
        QCOMPARE(probes.rowCount(), 0);
        ui_->key("E");
        QCOMPARE(probes.rowCount(), 1);
        ui_->run("makeProbe");
        QCOMPARE(probe(2), markedLevel().probes[2]);
        QCOMPARE(list().model()->rowCount(), 6);
    }

    void theInspectorStoresKinds() {
        ui_->click({300, 80});
        QCOMPARE(kindShown("speed"), "Float");
        enter("Name of speed", "pace");
        enter("pace", "3");
        QCOMPARE(toJson(probe(0).kinds), R"({"pace": "float"})");
        chooseKind("pace", "Int");
        QVERIFY(probe(0).kinds.empty());
        chooseKind("pace", "File");
        QCOMPARE(toJson(probe(0).kinds), R"({"pace": "file"})");
        ui_->key("Ctrl+Z");
        QCOMPARE(kindShown("pace"), "Int");
        ui_->key("Ctrl+Y");
        click("Remove pace");
        QVERIFY(probe(0).kinds.empty());
    }

    void anOverriddenFieldIsEditedAsItsOwnKind() {
        ui_->document().edit("Import", [](Edit& edit) {
            edit.probes.modify(1).properties.set("cost", "64");
            edit.probes.modify(1).kinds.set("cost", "text");
        });
        ui_->click({300, 280});
        enter("cost", "free");
        QCOMPARE(*probe(1).properties.find("cost"), Value("free"));
        QCOMPARE(ui_->problemCodes(), QStringList{});
        click("Reset cost");
        enter("cost", "7");
        QCOMPARE(*probe(1).properties.find("cost"), Value(7));
        QVERIFY(probe(1).kinds.empty());
    }

    void zonesAndMarkersAreEditedTogether() {
        ui_->key("Ctrl+A");
        enter("cost", "9");
        QTest::keyClick(&control("Terrain"), Qt::Key_Down);
        QCOMPARE(ui_->level().zones[0].terrain, TerrainKind::Solid);
        QCOMPARE(*ui_->level().zones[0].properties.find("cost"), Value(9));
        QCOMPARE(*probe(0).properties.find("cost"), Value(9));
        QVERIFY(probe(2).properties.empty());
        ui_->key("Ctrl+C");
        ui_->key("Ctrl+Shift+V");
        QCOMPARE(ui_->level().zones[1].terrain, TerrainKind::Solid);
        QCOMPARE(*ui_->level().zones[1].properties.find("to"), Value(probe(3).id));
    }

    void thePaletteFindsAMarker() {
        ui_->onDialog([](QDialog& dialog) { enterInto(*dialog.findChild<QLineEdit*>(), "chest marker"); });
        ui_->run("palette");
        QTRY_COMPARE(selection().probes, Slots{1});
    }
};

ZONESMITH_SUITE(MarkersTest)

} // namespace zonesmith::test

#include "markers_test.moc"
