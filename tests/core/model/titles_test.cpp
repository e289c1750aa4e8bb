#include "suites.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/random_id.h"
#include "zonesmith/model/items.h"

namespace zonesmith::test {

class TitlesTest : public QObject {
    Q_OBJECT

    static Zone imported(const std::string& type, const std::string& properties, const std::string& sourceId = "19") {
        Zone zone{.id = "xa6ukuiquf",
                  .type = type,
                  .properties = parseJson(properties, "").members(),
                  .shape = Shape::rect({{0, 0}, {33, 16}})};
        zone.origin.set("sourceId", sourceId);
        return zone;
    }

private Q_SLOTS:
    void aZoneWithNoNameIsCalledByWhatItIs() {
        QCOMPARE(imported("bat", "{}").title(), "bat #19");
        QCOMPARE(imported("door", R"({"dest_pos_x": "4", "dest_map": "../maps/cellar.tmx"})").title(),
                 "door to cellar #19");
        QCOMPARE(imported("door", R"({"targetLevel": "St. Ives bay"})").title(), "door to St. Ives bay #19");
        QCOMPARE(imported("area", R"({"music": "harbour.ogg", "volume": 3})").title(), "area: harbour #19");
        QCOMPARE(imported("lever", R"({"target": "u6xukuiqzf", "photo": "x"})").title(), "lever #19");
        QCOMPARE(imported("Chest", "{}", "a3f21c40-66b0-11ec").title(), "Chest at 17, 8");
        QCOMPARE((Zone{.id = randomId(), .layer = "Spikes", .shape = Shape::circle({4, -2}, 1)}.title()),
                 "Spikes at 4, -2");
        QCOMPARE((Probe{.id = randomId(), .at = {3.2, 4}}.title()), "Point at 3, 4");
    }

    void aNameOrAChosenIdComesFirst() {
        QCOMPARE((Zone{.id = "checkpoint", .type = "save"}.title()), "checkpoint");
        Level level;
        Zone maggot = imported("enemy", "{}");
        QCOMPARE(maggot.label(), "xa6ukuiquf");
        maggot.name = "Maggot";
        level.zones.append(maggot);
        QCOMPARE(maggot.title(), "Maggot");
        QCOMPARE(distinctTitleOf(level, {}), "Maggot #19");
    }
};

ZONESMITH_SUITE(TitlesTest)

} // namespace zonesmith::test

#include "titles_test.moc"
