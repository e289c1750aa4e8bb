#include "folders.h"
#include "suites.h"
#include "zonesmith/authoring/merging/diff.h"
#include "zonesmith/authoring/merging/merge.h"
#include "zonesmith/base/json.h"
#include "zonesmith/model/export.h"
#include "zonesmith/model/game_file.h"
#include "zonesmith/model/item_text.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/model/zone_keys.h"

namespace zonesmith::test {

/// A key that is declared needs nothing more to be saved, exported, compared and merged.
class ZoneKeysTest : public QObject {
    Q_OBJECT

    const std::filesystem::path file_ = sourceDir() / "tests/data/level-v1-full.zones";

    [[nodiscard]] LevelVersion versionOf(const Object& members) const {
        LevelVersion version{.file = file_};
        version.level.zones.append(readZoneText(toJson(members), file_));
        return version;
    }

private Q_SLOTS:
    void reachesEveryUse_data() {
        QTest::addColumn<int>("number");
        for (int number = 0; const ZoneKey& key : zoneKeys()) {
            QTest::newRow(std::string(key.name).c_str()) << number++;
        }
    }

    void reachesEveryUse() {
        QFETCH(const int, number);
        const ZoneKey& key = zoneKeys()[static_cast<std::size_t>(number)];
        Value value;
        for (const std::filesystem::path& fixture : {file_.parent_path() / "level-v1-in-project.zones", file_}) {
            readLevelFile(fixture).zones.forEach([&](Slot, const Zone& zone) {
                if (key.isSet(zone)) {
                    value = parseJson(formatZone(zone), file_)[key.name];
                }
            });
        }
        QVERIFY2(!value.isNull(), "No zone of the fixtures uses this key.");

        const Object plain = parseJson(R"({"id": "a", "shape": "rect", "min": [0, 0], "max": [4, 4]})", "").members();
        Object withKey = plain;
        withKey.set(key.name, value);
        Object grown = plain;
        grown.set("max", Array{8, 8});
        const LevelVersion theirs = versionOf(withKey);
        QVERIFY(theirs.level.zones[0].unknown.empty());
        QVERIFY(key.isSet(readZones(formatGameFile(theirs.level, {}), "a.json").zones[0]));

        const std::vector<Difference> differences = diffLevels(versionOf(plain), theirs);
        QVERIFY(!differences.empty());
        for (const Difference& difference : differences) {
            QCOMPARE(difference.at.at(0), key.name);
        }

        const MergedLevel merged = mergeLevels(versionOf(plain), versionOf(grown), theirs);
        grown.set(key.name, value);
        QVERIFY(merged.conflicts.empty());
        QCOMPARE(formatZone(merged.level.zones[0]), formatZone(versionOf(grown).level.zones[0]));
    }
};

ZONESMITH_SUITE(ZoneKeysTest)

} // namespace zonesmith::test

#include "zone_keys_test.moc"
