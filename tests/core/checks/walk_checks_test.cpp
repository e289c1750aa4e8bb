#include "findings.h"
#include "suites.h"

using namespace zonesmith;
using namespace zonesmith::test;

class WalkChecksTest : public QObject {
    Q_OBJECT

    static constexpr EventKind in = EventKind::Enter;
    static constexpr EventKind out = EventKind::Exit;

    /// The walk passes through the gate and ends in the hall.
    static Level expecting(std::optional<std::vector<ExpectedEvent>> events) {
        Level level = levelOfZones({{.id = "g", .name = "Gate", .shape = Shape::rect({{10, 0}, {20, 40}})},
                                    {.id = "h", .name = "Hall", .shape = Shape::rect({{30, 0}, {90, 40}})}});
        level.settings.walks = {{.id = "w", .name = "Tour", .path = {{0, 5}, {40, 5}}, .expected = std::move(events)}};
        return level;
    }

    static std::string complaint(const std::vector<ExpectedEvent>& events) {
        return checkLevel(expecting(events)).at(0).message;
    }

private Q_SLOTS:
    void aMatchOrNoExpectationIsFine() {
        QCOMPARE(findingsOf(expecting({{{in, "g"}, {out, "g"}, {in, "h"}}})), QStringList());
        QCOMPARE(findingsOf(expecting(std::nullopt)), QStringList());
    }

    void tellsTheFirstDifference() {
        QCOMPARE(complaint({{in, "h"}}), "Walk \"Tour\" should first enter \"Hall\", but it enters \"Gate\".");
        QCOMPARE(complaint({}), "Walk \"Tour\" should fire nothing, but it enters \"Gate\".");
        QCOMPARE(complaint({{in, "g"}}),
                 "Walk \"Tour\" enters \"Gate\" and should then fire nothing more, but it leaves \"Gate\".");
        QCOMPARE(complaint({{in, "g"}, {out, "g"}, {in, "h"}, {out, "h"}}),
                 "Walk \"Tour\" enters \"Hall\" and should then leave \"Hall\", but nothing more fires.");
        QCOMPARE(complaint({{in, "x"}}), "Walk \"Tour\" should first enter \"x\", but no zone has that id.");
    }

    void aTeleportPassesOverZonesAndBrokenOnes() {
        Level level = expecting({{{in, "h"}}});
        level.settings.walks[0].teleports = {1};
        QCOMPARE(findingsOf(level), QStringList());
        level.zones.append({.id = "bow", .shape = Shape::polygon({{22, 0}, {28, 10}, {28, 0}, {22, 10}})});
        QVERIFY(!findingsOf(level).join(' ').contains("not-checked"));
    }

    void aTeleportsEventIsMarkedWhereItArrives() {
        Level level = expecting({{{in, "g"}}});
        level.settings.walks[0].teleports = {1};
        QCOMPARE(checkLevel(level).at(0).marks.at(0).at, Vec2({40, 5}));
        QVERIFY(afterFirstFix(level).settings.walks.at(0).expected == (std::vector<ExpectedEvent>{{in, "h"}}));
    }

    void marksThePlaceAndOffersBothFixes() {
        Level level = expecting({{{in, "g"}, {in, "h"}}});
        QCOMPARE(findingsOf(level), QStringList{"walk-failed h g"});
        const Problem problem = checkLevel(level).at(0);
        QCOMPARE(problem.severity, Severity::Error);
        QCOMPARE(problem.subject, "w");
        QCOMPARE(problem.marks.at(0).at, Vec2({20, 5}));

        const std::vector<ExpectedEvent> present{{in, "g"}, {out, "g"}, {in, "h"}};
        QVERIFY(afterFirstFix(level).settings.walks.at(0).expected == present);
        Edit edit(level);
        problem.fixes.at(1)->apply(edit, problem);
        edit.finish().applyTo(level);
        QVERIFY(!level.settings.walks.at(0).expected);
    }
};

ZONESMITH_SUITE(WalkChecksTest)
#include "walk_checks_test.moc"
