#include "suites.h"
#include "zonesmith/authoring/edits/type_edits.h"
#include "zonesmith/authoring/edits/zone_ids.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/export.h"
#include "zonesmith/model/fields.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/model/types_file.h"

#include <QTemporaryDir>

using namespace zonesmith;

class TypesTest : public QObject {
    Q_OBJECT

    static Level doorLevel() {
        return readLevel(R"({"format": "zonesmith-level", "version": 1, "types": [{"name": "door", "x": 1, "fields": [
            {"name": "to", "kind": "zone", "required": true}, {"name": "speed", "kind": "float", "default": 2}]}],
            "zones": [{"id": "d", "type": "door", "properties": {"to": "r", "goal": 7},
                       "shape": "circle", "center": [0, 0], "radius": 1},
                      {"id": "r", "shape": "circle", "center": [9, 0], "radius": 1}]})",
                         "a.zones");
    }

private Q_SLOTS:
    void typesSurviveASaveAndDefaultsAreExported() {
        Level level = doorLevel();
        for (ZoneType type : readyMadeTypes()) {
            type.name = "ready-made " + type.name;
            level.settings.types.push_back(std::move(type));
        }
        QVERIFY(readLevel(formatLevel(level, "a.zones"), "a.zones").settings == level.settings);
        const Value game = parseJson(formatGameFile(level, {}), "game");
        QCOMPARE(toJson(game["zones"].items()[0]["properties"]), R"({"to": "r", "goal": 7, "speed": 2})");
    }

    void renamingAndDeletingKeepEveryValue() {
        const Level level = doorLevel();
        Edit edit(level);
        edits::reviseTypes(edit, {.types = {{"gate", "", {{"goal", FieldKind::ZoneReference}}}},
                                  .typeNames = {{"door", "gate"}},
                                  .fieldNames = {{"door", {{"to", "goal"}}}}});
        QCOMPARE(edit.zones[0].type, "gate");
        QCOMPARE(toJson(edit.zones[0].properties), R"({"goal": "r", "goal_2": 7, "speed": 2})");
    }

    void referencesFollowAnId() {
        const Level level = doorLevel();
        Edit edit(level);
        QVERIFY(edits::changeZoneId(edit, 1, "room"));
        QCOMPARE(edit.zones[0].properties.find("to")->text(), "room");
    }

    void valuesFitTheirKindOnly() {
        QVERIFY(fits(2.0, {"", FieldKind::Int}) && !fits(2.5, {"", FieldKind::Int}));
        QVERIFY(fits("#a0B1c2", {"", FieldKind::Color}) && !fits("red", {"", FieldKind::Color}));
        const Field side{"", FieldKind::Enum, {}, false, {"left"}};
        QVERIFY(fits("left", side) && !fits("up", side) && !fits(1, {"", FieldKind::Bool}));
    }

    void twoLevelsEditOneSharedFileAndABrokenOneIsKept() {
        const QTemporaryDir folder;
        const auto file = pathFromUtf8(folder.filePath("game.zonetypes").toStdString());
        const std::vector<ZoneType> original{{"a"}, {"b"}};
        saveSharedTypes({file, original}, {});
        saveSharedTypes({file, {{"a", "#112233"}, {"b"}}}, original);
        saveSharedTypes({file, {{"a"}, {"c"}}}, original);
        QVERIFY((loadSharedTypes(file).types == std::vector<ZoneType>{{"a", "#112233"}, {"c"}}));

        writeFileAtomically(file, "{");
        QVERIFY_THROWS_EXCEPTION(FileError, saveSharedTypes({file, {}}, original));
        const auto levelFile = file.parent_path() / "a.zones";
        const Level level = readLevel(
            R"({"format": "zonesmith-level", "version": 1, "typesFile": "game.zonetypes", "zones": []})", levelFile);
        QVERIFY(sharedTypesWarning(level.settings).find("game.zonetypes") != std::string::npos);
        QVERIFY(formatLevel(level, levelFile).find(R"("typesFile": "game.zonetypes")") != std::string::npos);
        QCOMPARE(readFile(file), "{");
    }
};

ZONESMITH_SUITE(TypesTest)
#include "types_test.moc"
