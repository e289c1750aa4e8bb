#include "panel_input.h"
#include "suites.h"
#include "zone_list_panel.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QSignalSpy>
#include <QUndoStack>

namespace zonesmith::test {

class ZoneListTest : public QObject {
    Q_OBJECT

    using Slots = std::vector<Slot>;

    // The rows of levelOfEveryShape: layer Doors, zones 0 and 1, the default layer, zones 2 to 4.

private Q_SLOTS:
    void selectionGoesBothWays() {
        Docked<ZoneListPanel> list(levelOfEveryShape());
        auto& table = list.control<QTableView>("Zones");
        clickCell(table, 2, 0);
        clickCell(table, 5, 0, Qt::ShiftModifier);
        clickCell(table, 4, 1, Qt::ControlModifier);
        QCOMPARE(list.document.selection().zones, (Slots{1, 3}));

        list.document.select({.zones = {0, 4}, .vertices = {{0, 1}}});
        QCOMPARE(table.selectionModel()->selectedRows().size(), 2);
        QVERIFY(table.selectionModel()->isRowSelected(1) && table.selectionModel()->isRowSelected(6));
        QCOMPARE(list.document.selection().vertices.size(), 1U);
    }

    void followsEditsAndUndo() {
        Docked<ZoneListPanel> list(levelOfEveryShape());
        auto& table = list.control<QTableView>("Zones");
        const QAbstractItemModelTester tester(table.model());
        clickCell(table, 2, 0);
        list.document.edit("Delete", [](Edit& edit) { edit.zones.remove(1); });
        QCOMPARE(cellData(table, 3, 0), "Well");
        QVERIFY(list.document.selection().empty());
        QVERIFY(!table.selectionModel()->hasSelection());

        list.document.edit("Add", [](Edit& edit) { edit.zones.add({.id = "pond", .shape = Shape::circle({}, 1)}); });
        QCOMPARE(cellData(table, 6, 0), "pond");
        QVERIFY(table.selectionModel()->isRowSelected(6));

        list.document.undoStack().setIndex(0);
        QCOMPARE(table.model()->rowCount(), 7);
        QCOMPARE(cellData(table, 2, 0), "door");
    }

    void badgesAProblemUntilItIsFixed() {
        Docked<ZoneListPanel> list(levelOfEveryShape());
        auto& table = list.control<QTableView>("Zones");
        QVERIFY(cellData(table, 5, 2, Qt::DecorationRole).isValid());
        QVERIFY(!cellData(table, 6, 2, Qt::DecorationRole).isValid());
        list.document.edit("Split", [](Edit& edit) { edit.zones.modify(3).shape.split = true; });
        QVERIFY(!cellData(table, 5, 2, Qt::DecorationRole).isValid());
    }

    void aDoubleClickReveals() {
        Docked<ZoneListPanel> list(levelOfEveryShape());
        auto& table = list.control<QTableView>("Zones");
        Box revealed;
        connect(&list.document, &Document::revealRequested, this, [&](const Box& area) { revealed = area; });
        clickCell(table, 1, 0);
        QVERIFY(revealed.isEmpty());
        QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, {50, table.rowViewportPosition(1) + 10});
        QCOMPARE(revealed, (Box{{0, 0}, {40, 30}}));
    }

    void f2Renames() {
        Docked<ZoneListPanel> list(levelOfEveryShape());
        auto& table = list.control<QTableView>("Zones");
        clickCell(table, 2, 1);
        QTest::keyClick(&table, Qt::Key_F2);
        enterInto(*QApplication::focusWidget(), "<b>Door");
        QTRY_COMPARE(list.document.level().zones[1].name, "<b>Door");
        QCOMPARE(list.document.undoStack().count(), 1);
    }

    void aLargeLevelUpdatesOnlyWhatChanged() {
        Level level;
        for (int i = 0; i < 100'000; ++i) {
            level.zones.append({.id = std::to_string(i), .shape = Shape::circle({i * 4.0, 0}, 1)});
        }
        Docked<ZoneListPanel> list(std::move(level));
        auto& table = list.control<QTableView>("Zones");
        const QSignalSpy resets(table.model(), &QAbstractItemModel::modelReset);
        list.document.edit("Delete", [](Edit& edit) { edit.zones.remove(50'000); });
        QVERIFY(resets.isEmpty());
        QCOMPARE(cellData(table, 50'001, 0), "50001");

        list.document.select({.zones = list.document.level().zones.usedSlots()});
        QCOMPARE(table.selectionModel()->selection().size(), 1);
        list.document.edit("Delete", [](Edit& edit) {
            for (Slot zone = 0; zone < 99; ++zone) {
                edit.zones.remove(zone);
            }
        });
        QCOMPARE(table.model()->rowCount(), 99'901);
        QCOMPARE(table.selectionModel()->selection().front().height(), 99'900);
    }
};

ZONESMITH_SUITE(ZoneListTest)

} // namespace zonesmith::test

#include "zone_list_test.moc"
