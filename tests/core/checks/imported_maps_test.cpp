#include "findings.h"
#include "folders.h"
#include "suites.h"
#include "zonesmith/maps/import.h"

#include <QTemporaryDir>

#include <fstream>

namespace zonesmith::test {

class ImportedMapsTest : public QObject {
    Q_OBJECT

    static Level levelOfMap(const std::filesystem::path& file) {
        MapSource source{.file = file};
        const Map map = readMap(source);
        source.layers = defaultLayerKeys(map);
        Level level;
        Edit edit(level);
        importMap(edit, source, map);
        edit.finish().applyTo(level);
        return level;
    }

private Q_SLOTS:
    void onlyAReferenceToNothingIsBroken() {
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("lift.tmx").toStdU16String();
        std::ofstream(file) << R"(<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
            <objectgroup id="1" name="Things">
              <object id="1" type="lift" x="0" y="0" width="16" height="16"><properties>
                <property name="track" type="object" value="2"/><property name="lever" type="object" value="9"/>
              </properties></object>
              <object id="2" x="0" y="0"><polyline points="0,0 40,0"/></object>
            </objectgroup></map>)";
        const std::vector<Problem> problems = checkLevel(levelOfMap(file));
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].code() + ' ' + problems[0].subject, "broken-reference lever");
    }

    void everySeamOfARealMapWelds_data() {
        QTest::addColumn<QString>("map");
        for (const char* map : {"pixelwheels/android/assets/maps/river.tmx", "silly-sam/map-editing/maps/cliff.tmx",
                                "uracer/uracer-desktop/data-src/levels/atari-tribute.tmx"}) {
            QTest::newRow(map) << map;
        }
    }

    void everySeamOfARealMapWelds() {
        QFETCH(QString, map);
        const std::filesystem::path file = sharedDir() / "levels" / map.toStdString();
        if (!std::filesystem::exists(file)) {
            QSKIP("../shared is absent");
        }
        Level level = levelOfMap(file);
        QVERIFY(!findingsOf(level).empty());
        for (qsizetype left = findingsOf(level).size(); left > 0; left = findingsOf(level).size()) {
            level = afterFirstFix(level);
            QVERIFY2(findingsOf(level).size() < left, qPrintable(findingsOf(level).join(", ")));
        }
    }
};

ZONESMITH_SUITE(ImportedMapsTest)

} // namespace zonesmith::test

#include "imported_maps_test.moc"
