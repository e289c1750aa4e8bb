#include "suites.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/authoring/edits/zone_filter.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"

using namespace zonesmith;

class LayerEditsTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    static Level withLayers(const std::string& layers) {
        return readLevel(R"({"format": "zonesmith-level", "version": 1, "zones": [], "layers": )" + layers + "}",
                         "a.zones");
    }

private Q_SLOTS:
    void layersAreSavedAndRead() {
        const Level level = withLayers(R"([{"name": "B", "visible": false, "note": 1}, {"name": "", "locked": true}])");
        QVERIFY(!level.settings.isVisible("B") && level.settings.isVisible("") && !level.settings.isEditable(""));
        QCOMPARE(level.settings.layers[0].unknown.size(), 1U);
        QCOMPARE(readLevel(formatLevel(level, "a.zones"), "a.zones").settings, level.settings);
        QVERIFY_THROWS_EXCEPTION(FileError, (void)withLayers(R"([{"name": "A"}, {"name": "A"}])"));
    }

    void editsKeepTheOrderAndTheZones() {
        Level level;
        for (const char* layer : {"B", "", "A"}) {
            level.zones.append({.id = randomId(), .layer = layer});
        }
        const auto after = [&](const auto& editing) {
            Edit edit(level);
            editing(edit);
            edit.finish().applyTo(level);
            return layerNames(level);
        };
        QCOMPARE(after([](Edit& edit) { edits::showLayer(edit, "B", false); }), (Names{"A", "B", ""}));
        QCOMPARE(after([](Edit& edit) { edits::moveLayer(edit, "A", {}); }), (Names{"B", "", "A"}));
        std::vector<Slot> painted{0, 1, 2};
        keepInPaintOrder(level, painted);
        QCOMPARE(painted, (std::vector<Slot>{2, 1}));
        QCOMPARE(after([](Edit& edit) { edits::addLayer(edit, "L"); }), (Names{"L 1", "B", "", "A"}));
        QCOMPARE(after([](Edit& edit) { edits::renameLayer(edit, "B", "A"); }), (Names{"L 1", "", "A"}));
        QCOMPARE(after([](Edit& edit) { edits::removeLayer(edit, "A", "L 1"); }), (Names{"L 1", ""}));
        QCOMPARE(level.zones.size(), 3U);
        QCOMPARE(after([](Edit& edit) { edits::removeLayer(edit, "L 1", {}); }), Names{""});
        QCOMPARE(level.zones.size(), 1U);
    }

    void theFilterNeedsEveryTerm() {
        Zone zone{.id = "z17", .name = "Große Höhle", .type = "hazard", .layer = "Deep Caves", .tags = {"wet"}};
        zone.properties.set("Damage", 2.5);
        zone.properties.set("once", true);
        zone.properties.set("sound", "Drip");
        for (const char* query : {"", "HÖH wet", "z17", "type:haz tag:wet", "layer:\"deep c\"", "damage=2,50",
                                  "once=true", "sound=drip", "sound="}) {
            QVERIFY2(ZoneFilter(query).matches(zone), query);
        }
        for (const char* query : {"wet dry", "17", "type:wet", "tag:haz", "damage=2", "once=false", "sound=dr", "x="}) {
            QVERIFY2(!ZoneFilter(query).matches(zone), query);
        }
    }
};

ZONESMITH_SUITE(LayerEditsTest)

#include "layer_edits_test.moc"
