#include "editor_driver.h"
#include "suites.h"
#include "zonesmith/base/json.h"

namespace zonesmith::test {

class MakingToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBrushPaintsAddsAndErasesWholeTiles() {
        EditorDriver ui;
        ui.key("A");
        ui.drag({20, 20}, {90, 25});
        QCOMPARE(ui.shape(0), Shape::rect({{16, 16}, {96, 32}}));
        ui.drag({20, 40}, {20, 60}, Qt::ShiftModifier);
        QCOMPARE(areaOf(ui.shape(0)), 7 * 256);
        ui.click({70, 20}, Qt::ControlModifier);
        QCOMPARE(areaOf(ui.shape(0)), 5 * 256);
        QCOMPARE(ui.level().zones[1].name, "Tiles 2");
        ui.key("]");
        ui.click({208, 208});
        QCOMPARE(ui.shape(2), Shape::rect({{192, 192}, {224, 224}}));
        QCOMPARE(ui.problemCodes(), QStringList{});
        QCOMPARE(ui.undoSteps(), 4);
        ui.drag({400, 208}, {500, 208}, Qt::ShiftModifier);
        QCOMPARE(ui.shape(2), Shape::rect({{192, 192}, {224, 224}}));
    }

    void aCorridorFollowsItsLine() {
        EditorDriver ui;
        ui.key("L");
        ui.click({100, 100});
        ui.key("[");
        ui.click({300, 100});
        ui.click({50, 50});
        ui.key("Backspace");
        ui.doubleClick({300, 200});
        QCOMPARE(areaOf(ui.shape(0)), 300 * 24);
        QCOMPARE(ui.problemCodes(), QStringList{});
    }

    void aStampKeepsItsValuesAndServesOtherLevels() {
        Level level;
        level.settings.types = {{.name = "spikes"}};
        level.zones.append({.id = "a",
                            .name = "Spikes",
                            .type = "spikes",
                            .properties = parseJson(R"({"damage": 3})", "").members(),
                            .shape = Shape::rect({{16, 16}, {48, 32}})});
        EditorDriver ui(std::move(level));
        ui.click({30, 20});
        ui.key("Q");
        ui.click({130, 105});
        ui.click({230, 105});
        QCOMPARE(ui.shape(1), Shape::rect({{112, 96}, {144, 112}}));
        QCOMPARE(ui.level().zones[2].name, "Spikes 3");
        ui.document().edit("Delete", [](Edit& edit) { edit.zones.remove(0); });
        ui.click({330, 105});
        QVERIFY(!ui.level().zones.find("a"));
        ui.key("Ctrl+N");
        ui.click({100, 100});
        QCOMPARE(toJson(ui.level().zones[0].properties), R"({"damage": 3})");
        QVERIFY(ui.level().settings.findType("spikes"));
        QCOMPARE(ui.problemCodes(), QStringList{});
    }
};

ZONESMITH_SUITE(MakingToolsTest)

} // namespace zonesmith::test

#include "making_tools_test.moc"
