#include "samples.h"
#include "suites.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/item_text.h"

using namespace zonesmith;

class ConflictRecordsTest : public QObject {
    Q_OBJECT

    static std::string zoneWith(const std::string& conflicts) {
        return R"({"id": "a", "shape": "circle", "center": [0, 0], "radius": 1, "conflicts": )" + conflicts + "}";
    }

private Q_SLOTS:
    void aRecordIsATypedValue() {
        const Zone zone = readZoneText(
            zoneWith(R"([{"at": ["properties", "hp"], "base": 1, "theirs": null, "oursNote": "Gate", "later": 2}])"),
            "a.zones");
        QVERIFY(zone.unknown.empty());
        QCOMPARE(zone.conflicts.size(), 1U);
        const Conflict& conflict = zone.conflicts[0];
        QCOMPARE(conflict.place, (std::vector<std::string>{"zone", "properties", "hp"}));
        QVERIFY(conflict.base == Value(1) && !conflict.ours && conflict.theirs == Value());
        QCOMPARE(conflict.notes.ours, "Gate");
        QCOMPARE(toJson(conflict.unknown), R"({"later": 2})");
    }

    void savesWhatItRead_data() {
        QTest::addColumn<QString>("conflicts");
        QTest::addColumn<int>("records");
        QTest::newRow("unknown key") << R"([{"at": ["name"], "ours": "x", "later": {"a": [1]}}])" << 1;
        QTest::newRow("order") << R"([{"at": [], "order": true, "keys": ["a"], "base": ["a", "b"]}])" << 1;
        QTest::newRow("a key of another kind") << R"([{"at": ["name"], "order": "yes", "oursNote": 4}])" << 1;
        QTest::newRow("beside a record") << R"([7, {"note": "no place"}, {"at": ["name"], "ours": "x"}])" << 1;
        QTest::newRow("no list") << R"("see the wiki")" << 0;
        QTest::newRow("empty") << "[]" << 0;
    }

    void savesWhatItRead() {
        QFETCH(const QString, conflicts);
        QFETCH(const int, records);
        const std::string text = zoneWith(conflicts.toStdString());
        const Zone zone = readZoneText(text, "a.zones");
        QCOMPARE(std::ssize(zone.conflicts), records);
        QCOMPARE(formatZone(zone), text);
    }
};

ZONESMITH_SUITE(ConflictRecordsTest)
#include "conflict_records_test.moc"
