#include "editor_driver.h"

#include <QClipboard>
#include <QGuiApplication>

namespace zonesmith::test {

class ClipboardTest : public QObject {
    Q_OBJECT

    static Level roomAndDoor() {
        Level level;
        level.settings.types = {{.name = "door", .fields = {{.name = "to", .kind = FieldKind::ZoneReference}}}};
        level.zones.append({.id = "room", .name = "Room", .shape = Shape::rect({{0, 0}, {100, 100}})});
        Zone door{.id = "door", .type = "door", .shape = Shape::circle({200, 50}, 20)};
        door.properties.set("to", "room");
        level.zones.append(door);
        return level;
    }

    static std::string targetOf(const Zone& door) { return door.properties.find("to")->text(); }

private Q_SLOTS:
    void duplicatesReferToEachOther() {
        EditorDriver ui(roomAndDoor());
        ui.key("Ctrl+A");
        ui.key("Ctrl+D");
        const auto& zones = ui.level().zones;
        QCOMPARE(ui.document().selection().zones, (std::vector<Slot>{2, 3}));
        QCOMPARE(zones[2].name, "Room 2");
        QVERIFY(zones[2].id != "room");
        QCOMPARE(targetOf(zones[3]), zones[2].id);
        QCOMPARE(targetOf(zones[1]), "room");
        QCOMPARE(ui.undoSteps(), 1);
    }

    void pastesIntoAnotherWindowWithItsType() {
        {
            EditorDriver source(roomAndDoor());
            source.click({200, 50});
            source.key("Ctrl+C");
        }
        QCOMPARE(parseJson(QGuiApplication::clipboard()->text().toStdString(), {})["zones"].items().size(), 1U);
        EditorDriver ui;
        ui.hover({360, 210});
        ui.key("Ctrl+V");
        QCOMPARE(ui.shape(0), Shape::circle({360, 210}, 20));
        QVERIFY(ui.level().settings.findType("door"));
        QCOMPARE(targetOf(ui.level().zones[0]), "");
    }

    void aReferenceFollowsACutAndPaste() {
        EditorDriver ui(roomAndDoor());
        ui.click({50, 50});
        ui.key("Ctrl+X");
        ui.key("Ctrl+Shift+V");
        QCOMPARE(ui.level().zones[2].name, "Room");
        QCOMPARE(targetOf(ui.level().zones[1]), ui.level().zones[2].id);
    }

    void otherTextChangesNothing() {
        EditorDriver ui;
        QGuiApplication::clipboard()->setText("shopping list");
        ui.key("Ctrl+V");
        QCOMPARE(ui.undoSteps(), 0);
    }
};

ZONESMITH_SUITE(ClipboardTest)

} // namespace zonesmith::test

#include "clipboard_test.moc"
