#include "findings.h"
#include "suites.h"

namespace zonesmith::test {

class FieldChecksTest : public QObject {
    Q_OBJECT

    static Level doorWith(const char* field, const Value& value) {
        Zone door{.id = "door", .type = "door", .shape = Shape::circle({0, 0}, 9)};
        door.properties.set("key", "gold");
        door.properties.set(field, value);
        Level level = levelOfZones({door, {.id = "hall", .shape = Shape::circle({90, 0}, 9)}});
        level.settings.types = {
            {.name = "door",
             .fields = {{.name = "key", .required = true},
                        {.name = "cost", .kind = FieldKind::Int, .defaultValue = 1, .required = true},
                        {.name = "to", .kind = FieldKind::ZoneReference}}}};
        return level;
    }

private Q_SLOTS:
    void acceptsGoodValuesAndDefaults() { QCOMPARE(findingsOf(doorWith("to", "hall")), QStringList{}); }

    void findsAMissingField() {
        QCOMPARE(findingsOf(doorWith("key", "")), QStringList{"missing-field door"});
        QCOMPARE(findingsOf(doorWith("key", {})), QStringList{"missing-field door"});
    }

    void findsAndClearsAWrongValue() {
        const Level level = doorWith("cost", 1.5);
        QCOMPARE(checkLevel(level).at(0).message, "\"cost\" of \"door\" should be a whole number, but is 1.5.");
        QCOMPARE(findingsOf(afterFirstFix(level)), QStringList{});
    }

    void findsAndClearsABrokenReference() {
        const Level level = doorWith("to", "cellar");
        QCOMPARE(findingsOf(level), QStringList{"broken-reference door"});
        QCOMPARE(findingsOf(afterFirstFix(level)), QStringList{});
    }

    void findsAndMendsDuplicates() {
        Level level = levelOfZones({{.id = "a", .name = "Pit", .shape = Shape::circle({0, 0}, 9)},
                                    {.id = "b", .name = "Pit 2", .shape = Shape::circle({40, 0}, 9)},
                                    {.id = "a", .name = "Pit", .shape = Shape::circle({80, 0}, 9)}});
        QCOMPARE(findingsOf(level), (QStringList{"duplicate-id a a", "duplicate-name a a"}));
        level = afterFirstFix(afterFirstFix(level));
        QCOMPARE(findingsOf(level), QStringList{});
        QCOMPARE(level.zones[0].id, "a");
        QCOMPARE(level.zones[2].name, "Pit 3");
    }

    void warnsOfUnreadableSharedTypes() {
        Level level;
        level.settings.sharedTypes = {.error = "types.json: no such file"};
        QCOMPARE(findingsOf(level), QStringList{"unreadable-types"});
    }

    void findsATypeThatTheSharedTypesLack() {
        Level level = doorWith("to", "hall");
        level.settings.types.clear();
        QCOMPARE(findingsOf(level), QStringList{});
        level.settings.sharedTypes = {.error = "types.json: no such file"};
        QCOMPARE(findingsOf(level), QStringList{"unreadable-types"});
        level.settings.sharedTypes->error.clear();
        QCOMPARE(findingsOf(level), QStringList{"missing-type door"});
        QVERIFY(afterFirstFix(level).settings.findType("door"));
        QCOMPARE(findingsOf(afterFirstFix(level)), QStringList{});
    }

    void findsAValueUnderAFieldsFormerName() {
        Level level = doorWith("price", 3);
        level.settings.sharedTypes = {.types = std::exchange(level.settings.types, {})};
        QCOMPARE(findingsOf(level), QStringList{});
        level.settings.sharedTypes->types[0].fields[1].unknown.set("formerly", Array{"price"});
        QCOMPARE(findingsOf(level), QStringList{"renamed-field door"});
        level = afterFirstFix(level);
        QCOMPARE(level.zones[0].properties.find("cost")->number(), 3);
        QCOMPARE(findingsOf(level), QStringList{});
    }
};

ZONESMITH_SUITE(FieldChecksTest)

} // namespace zonesmith::test

#include "field_checks_test.moc"
