#include "map_folder.h"
#include "suites.h"
#include "zonesmith/authoring/edits/origin.h"
#include "zonesmith/model/level_file.h"

#include <QScopeGuard>

#include <locale>

using namespace zonesmith;
using namespace zonesmith::test;

class ReimportTest : public QObject {
    Q_OBJECT

    MapFolder folder_;

    /// Added, updated and removed.
    using Counts = std::vector<std::size_t>;

    Counts take(Level& level, const std::string& objects) const {
        const ImportSummary summary = importInto(level, folder_.read(tmxOfObjects(objects)));
        return {summary.added, summary.updated, summary.removed};
    }

    static void change(Level& level, const std::function<void(Edit&)>& editing) {
        Edit edit(level);
        editing(edit);
        edit.finish().applyTo(level);
    }

private Q_SLOTS:
    void theMapsChangesArriveAndOursStay() {
        Level level;
        QCOMPARE(
            take(level, R"(<object id='1' name='a' width='4' height='2'><properties><property name='same' value='1'/>
            <property name='changed' value='1'/><property name='dropped' value='1'/></properties></object>
            <object id='2' width='1' height='1'/><object id='3' x='1'/>)"),
            (Counts{3, 0, 0}));
        change(level, [](Edit& edit) {
            Zone& zone = edit.zones.modify(0);
            zone.name = "ours";
            zone.priority = 3;
            zone.properties.set("same", "ours");
            zone.properties.set("added", "ours");
            edit.zones.add({.name = "drawn", .layer = "Areas", .shape = Shape::circle({}, 1)});
            edit.probes.add({.name = "placed"});
        });
        const std::string later = R"(<object id='4' x='5' width='1' height='1'/><object id='3' x='8'/>
            <object id='1' name='a' x='10' width='4' height='2'><properties><property name='same' value='1'/>
            <property name='changed' value='2'/></properties></object>)";
        QCOMPARE(take(level, later), (Counts{1, 2, 1}));
        QCOMPARE(level.zones[0].shape, Shape::rect({{10, 0}, {14, 2}}));
        QVERIFY(level.zones[0].name == "ours" && level.zones[0].priority == 3);
        QCOMPARE(Value(level.zones[0].properties), jsonOf(R"({"same": "ours", "changed": "2", "added": "ours"})"));
        QVERIFY(!level.zones.has(1) && level.zones[2].name == "drawn");
        QVERIFY(level.probes[0].at.x == 8 && level.probes[1].name == "placed");
        QCOMPARE(take(level, later), (Counts{0, 0, 0}));
    }

    void piecesCutHereAreSetAsideWhenTheMapReshapesTheWhole() {
        Level level;
        take(level, "<object id='1' width='4' height='2'/>");
        change(level, [](Edit& edit) {
            Zone piece = edit.zones[0];
            piece.id.clear();
            piece.shape = Shape::rect({{2, 0}, {4, 2}});
            edit.zones.add(piece);
            edit.zones.modify(0).shape = Shape::rect({{0, 0}, {2, 2}});
        });
        QCOMPARE(take(level, "<object id='1' name='b' width='4' height='2'/>"), (Counts{0, 1, 0}));
        QVERIFY(areaOf(level.zones[0].shape) == 4 && level.zones[1].name == "b");
        QCOMPARE(take(level, "<object id='1' name='b' width='9' height='2'/>"), (Counts{0, 1, 0}));
        QVERIFY(areaOf(level.zones[0].shape) == 18 && areaOf(level.zones[1].shape) == 4);
        QCOMPARE(overruledIn(level.zones[0].origin), std::vector<std::string>{"shape"});
        QCOMPARE(departureOf(level.zones[1].origin), Departure::Piece);
    }

    void aMissingTemplateRemovesNothing() {
        folder_.write("maps/box.tx", "<template><object name='pit' width='4' height='2'/></template>");
        folder_.write("maps/dot.tx", "<template><object><point/></object></template>");
        const std::string objects = R"(<object id='1' template='box.tx'/><object id='2' template='dot.tx'/>
            <object id='3' template='box.tx'><polygon points='0,0 1,0 0,1'/></object>)";
        Level level;
        QCOMPARE(take(level, objects), (Counts{3, 0, 0}));
        std::filesystem::remove(folder_.path("maps/box.tx"));
        std::filesystem::remove(folder_.path("maps/dot.tx"));
        QCOMPARE(take(level, objects), (Counts{0, 0, 0}));
        QCOMPARE(level.zones[1].name, "pit");
    }

    void anUntickedLayerLeavesAndIsCounted() {
        Level level;
        const Map map = folder_.read(tmxOfObjects("<object id='1' width='4' height='2'/>"));
        importInto(level, map);
        ImportSummary summary;
        change(level, [&](Edit& edit) { summary = importMap(edit, {.file = map.files.front()}, map); });
        QVERIFY(level.zones.empty());
        QCOMPARE(summary.lines.back(), "In layers that were not chosen: 1 rectangle.");
    }

    void decimalCommasInTheLocaleChangeNoByte() {
        struct German : std::numpunct<char> {
            char do_decimal_point() const override { return ','; }
            char do_thousands_sep() const override { return '.'; }
            std::string do_grouping() const override { return "\3"; }
        };
        const auto saved = [&] {
            Level level;
            take(level, "<object id='1234' x='1234.5' width='0.25' height='2'/>");
            return formatLevel(level, folder_.path("a.zones"));
        };
        const std::string plain = saved();
        const std::locale before = std::locale::global(std::locale(std::locale::classic(), new German));
        const auto restore = qScopeGuard([&] { std::locale::global(before); });
        QCOMPARE(saved(), plain);
        QVERIFY(plain.find("1234.5") != std::string::npos);
    }
};

ZONESMITH_SUITE(ReimportTest)
#include "reimport_test.moc"
