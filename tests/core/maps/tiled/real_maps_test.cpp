#include "folders.h"
#include "map_folder.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/model/level_file.h"

using namespace zonesmith;
using namespace zonesmith::test;

class RealMapsTest : public QObject {
    Q_OBJECT

    static bool matches(const Zone& zone, const Value& row) {
        const bool curved = row["kind"].text() == "ellipse" || row["kind"].text() == "capsule";
        const Box box = boundsOf(zone.shape);
        const double area = row["area"].number();
        // The rows are rounded, and a polygon stands in for a curve.
        const double slack = 0.002 + (curved ? 0.002 * std::max(box.width(), box.height()) : 0);
        const auto isNear = [&](std::size_t index, double value) {
            return std::abs(row["bounds"].items().at(index).number() - value) <= slack;
        };
        return zone.layer == row["layer"].text() && zone.name == row["name"].text() &&
               std::abs(areaOf(zone.shape) - area) <= 0.011 + (curved ? 0.005 * area : 0) && isNear(0, box.min.x) &&
               isNear(1, box.min.y) && isNear(2, box.max.x) && isNear(3, box.max.y);
    }

private Q_SLOTS:
    void everyAreaArrivesAndNoOther() {
        const std::filesystem::path folder = sharedDir() / "levels";
        if (!std::filesystem::exists(folder / "expected.json")) {
            QSKIP("The shared maps are absent");
        }
        const Value expected = jsonOf(readTextFile(folder / "expected.json"));
        std::map<std::string, Array> rowsOfMap;
        for (const Value& row : expected.items()) {
            rowsOfMap[row["map"].text()].push_back(row);
        }
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (entry.path().extension() == ".tmx" || entry.path().extension() == ".tmj") {
                rowsOfMap.try_emplace(utf8FromPath(entry.path().lexically_relative(folder)));
            }
        }
        QVERIFY(!expected.items().empty());
        QStringList faults;
        for (auto& entry : rowsOfMap) {
            Array& rows = entry.second;
            const Map map = readMap({.file = folder / pathFromUtf8(entry.first)});
            Level level;
            importInto(level, map);
            level.zones.forEach([&](Slot, const Zone& zone) {
                const auto found = std::ranges::find_if(rows, [&](const Value& row) { return matches(zone, row); });
                if (found == rows.end()) {
                    faults << QString::fromStdString(entry.first + ": stray " + zone.layer + '/' + zone.name);
                } else {
                    rows.erase(found);
                }
            });
            // An outline that encloses nothing is a line.
            std::erase_if(rows, [](const Value& row) { return row["area"].number() == 0; });
            for (const Value& row : rows) {
                faults << QString::fromStdString(entry.first + ": lacks " + row["kind"].text() + ' ' +
                                                 row["name"].text());
            }
            Level saved = readLevel(formatLevel(level, folder / "a.zones"), folder / "a.zones");
            const ImportSummary again = importInto(saved, map);
            QVERIFY2(again.added + again.updated + again.removed == 0, entry.first.c_str());
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

ZONESMITH_SUITE(RealMapsTest)
#include "real_maps_test.moc"
