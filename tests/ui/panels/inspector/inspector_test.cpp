#include "inspector_panel.h"
#include "number_field.h"
#include "panel_input.h"
#include "shown_text.h"
#include "suites.h"

#include <QApplication>
#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTimer>
#include <QUndoStack>

namespace zonesmith::test {

class InspectorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Docked<InspectorPanel>> dock_;

    Document& document() { return dock_->document; }
    const Zone& zone(Slot slot) { return document().level().zones[slot]; }
    const std::optional<Backdrop>& backdrop() { return document().level().settings.backdrop; }
    int steps() { return document().undoStack().count(); }
    void enter(const QString& name, const QString& text) { enterInto(dock_->control(name), text); }
    void click(const QString& name) { QTest::mouseClick(&dock_->control(name), Qt::LeftButton); }
    QString number(const QString& name) { return dock_->control<NumberField>(name).text(); }
    QString verdict() { return shownText(dock_->panel, "verdict"); }
    void setBackdrop(const std::string& image) {
        document().edit("Set", [&](Edit& edit) { edit.settings().backdrop = Backdrop{.image = image}; });
    }

private Q_SLOTS:
    void init() { dock_ = std::make_unique<Docked<InspectorPanel>>(levelOfEveryShape()); }
    void cleanup() { dock_.reset(); }

    void editsOneZoneAStepAField() {
        document().select({.zones = {0}});
        enter("Name", "North gate");
        enter("Type", "trigger");
        enter("Layer", "Audio");
        enter("Priority", "-3");
        QCOMPARE(zone(0).name + zone(0).type + zone(0).layer, "North gatetriggerAudio");
        QCOMPARE(zone(0).priority, -3);
        QCOMPARE(steps(), 4);
        document().undoStack().setIndex(0);
        QCOMPARE(dock_->control<QLineEdit>("Name").text(), "Gate");
    }

    void editsManyAndKeepsWhatIsMixed() {
        document().select({.zones = {0, 1}});
        QCOMPARE(dock_->control<QLineEdit>("Layer").text(), "Doors");
        QCOMPARE(dock_->control<QLineEdit>("Name").placeholderText(), "Mixed");
        QVERIFY(!dock_->control("Id").isVisible());
        QTest::keyClick(&dock_->control("Name"), Qt::Key_Return);
        enter("Priority", "5");
        QCOMPARE(zone(0).priority + zone(1).priority, 10);
        QCOMPARE(zone(0).name, "Gate");
        QCOMPARE(steps(), 1);
    }

    void anIdStaysUniqueAndProbesFollowIt() {
        document().select({.zones = {0}});
        const QSignalSpy notices(&document(), &Document::notice);
        enter("Id", "well");
        enter("Id", " ");
        QCOMPARE(notices.size(), 2);
        QCOMPARE(dock_->control<QLineEdit>("Id").text(), "gate");
        enter("Id", "arch");
        QCOMPARE(zone(0).id, "arch");
        QCOMPARE(document().level().probes[0].inside.front(), "arch");
        QCOMPARE(steps(), 1);
    }

    void editsRectanglesCirclesAndProbes() {
        document().select({.zones = {1}});
        QCOMPARE(number("Width"), "0.2");
        enter("Left", "10");
        enter("Height", "6,5");
        QCOMPARE(zone(1).shape, Shape::rect({{10, 0}, {10.2, 6.5}}));

        document().select({.zones = {2}});
        enter("Centre Y", "8");
        enter("Radius", "3.00001");
        QCOMPARE(number("Radius"), "3");
        QCOMPARE(zone(2).shape, Shape::circle({200, 8}, 3));

        document().select({.probes = {0}});
        enter("Probe name", "Start");
        enter("Probe X", "2");
        QCOMPARE(document().level().probes[0].name, "Start");
        QCOMPARE(document().level().probes[0].at, (Vec2{2, 1}));
    }

    void followsADragWithoutTakingTypedText() {
        document().select({.zones = {2}});
        typeOver(dock_->control("Radius"), "12");
        document().preview([](Edit& edit) { edit.zones.modify(2).shape = Shape::circle({210, 5}, 4); });
        QCOMPARE(number("Centre X"), "210");
        QCOMPARE(number("Radius"), "12");
    }

    void typedTextNeverLandsOnAnotherZone() {
        document().select({.zones = {0}});
        typeOver(dock_->control("Name"), "Half");
        document().select({.zones = {2}});
        dock_->control("Type").setFocus();
        QCOMPARE(zone(2).name, "Well");
    }

    void typingAVertexMendsADent() {
        document().select({.zones = {3}});
        auto& table = dock_->control<QTableView>("Vertices");
        QCOMPARE(verdict(), "Concave: 1 reflex vertex");
        QVERIFY(cellData(table, 3, 0, Qt::DecorationRole).isValid());
        clickCell(table, 3, 2);
        QCOMPARE(document().selection().vertices, (std::vector<VertexRef>{{3, 3}}));
        QTest::keyClick(&table, '8');
        QTest::keyClicks(QApplication::focusWidget(), "0,5");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(zone(3).shape.vertex(3), (Vec2{330, 80.5}));
        QCOMPARE(verdict(), "Convex");
        QVERIFY(!cellData(table, 3, 0, Qt::DecorationRole).isValid());
        QCOMPARE(steps(), 1);
    }

    void addsAndRemovesVerticesOfHoles() {
        document().select({.zones = {4}, .vertices = {{4, 4}}});
        auto& table = dock_->control<QTableView>("Vertices");
        QVERIFY(table.selectionModel()->isRowSelected(4));
        const Shape before = zone(4).shape;
        click("Add a vertex after the selected one");
        QCOMPARE(zone(4).shape.holes[0][1], (Vec2{430, 20}));
        QVERIFY(table.selectionModel()->isRowSelected(5));
        click("Remove the selected vertices");
        QCOMPARE(zone(4).shape, before);

        document().select({.zones = {0}, .vertices = {{0, 0}}});
        const QSignalSpy notices(&document(), &Document::notice);
        click("Remove the selected vertices");
        QCOMPARE(notices.size(), 1);
        QCOMPARE(steps(), 2);
    }

    void splitsEverySelectedPolygon() {
        document().select({.zones = {2, 3, 4}});
        auto& split = dock_->control<QCheckBox>("Split into convex parts");
        QCOMPARE(split.checkState(), Qt::PartiallyChecked);
        QCOMPARE(verdict(), "Shape errors in 1 of 3");
        QTest::keyClick(&split, Qt::Key_Space);
        QVERIFY(!zone(2).shape.split && zone(3).shape.split && zone(4).shape.split);
        QVERIFY(document().problems().empty());
        QTest::keyClick(&split, Qt::Key_Space);
        QVERIFY(!zone(3).shape.split);
    }

    void choosesPlacesAndRemovesABackdrop() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("art.png");
        QVERIFY(dock_->panel.grab().save(file));
        QTimer answer;
        answer.callOnTimeout([&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                answer.stop();
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file);
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        answer.start(0);
        click("Choose a backdrop image");
        enter("Backdrop Y", "-16");
        enter("Backdrop scale", "2");
        enter("Precision", "0.5");
        QCOMPARE(backdrop(), (Backdrop{.image = pathFromQt(file), .position = {0, -16}, .scale = 2}));
        QCOMPARE(document().level().settings.precision, 0.5);
        click("Remove the backdrop");
        QVERIFY(!backdrop());
    }

    void anOpacityDragShowsLiveAndIsOneStep() {
        setBackdrop("art.png");
        QWidget& slider = dock_->control("Backdrop opacity");
        QTest::mousePress(&slider, Qt::LeftButton);
        QVERIFY(backdrop().value().opacity < 0.6);
        const QPoint left(0, slider.height() / 2);
        QTest::mouseMove(&slider, left);
        QCOMPARE(backdrop().value().opacity, 0.0);
        QCOMPARE(steps(), 1);
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, left);
        QCOMPARE(steps(), 2);
        QTest::keyClick(&slider, Qt::Key_Right);
        QCOMPARE(backdrop().value().opacity, 0.01);
        QCOMPARE(steps(), 3);
    }

    void everythingFitsANarrowDock() {
        setBackdrop(std::string(200, 'w'));
        dock_->panel.resize(250, 300);
        for (const std::vector<Slot>& zones : std::vector<std::vector<Slot>>{{}, {0}, {1}, {2}, {3}, {4}, {0, 3}}) {
            document().select({.zones = zones});
            QTest::qWait(1);
            QCOMPARE(dock_->panel.horizontalScrollBar()->maximum(), 0);
        }
    }
};

ZONESMITH_SUITE(InspectorTest)

} // namespace zonesmith::test

#include "inspector_test.moc"
