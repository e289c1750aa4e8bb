#include "checked_level.h"
#include "suites.h"
#include "zonesmith/authoring/edits/probe_edits.h"

using namespace zonesmith;

class ProbeChecksTest : public QObject {
    Q_OBJECT

    using Ids = std::vector<std::string>;

    static void addRooms(test::CheckedLevel& checked) {
        checked.add("hall", Shape::rect({{0, 0}, {10, 10}}));
        checked.add("den", Shape::rect({{20, 0}, {30, 10}}));
        checked.add("tower", Shape::circle({5000, 0}, 10));
    }

private Q_SLOTS:
    void namesEachBrokenExpectation() {
        test::CheckedLevel checked;
        addRooms(checked);
        checked.add({.id = "spawn", .at = {10, 5}, .inside = {"den", "gone"}, .outside = {"hall", "tower"}});
        QCOMPARE(checked.first().code(), "probe-failed");
        QCOMPARE(checked.first().zones, (std::vector<Slot>{1, 0}));
        QCOMPARE(checked.first().message,
                 "Probe \"spawn\" should be inside \"den\", but is outside; it should be inside \"gone\", but no zone "
                 "has that id; it should be outside \"hall\", but is on its boundary.");
        checked.fix("Accept the Present Answer");
        QCOMPARE(checked.level.probes[0].inside, Ids{"hall"});
        QCOMPARE(checked.level.probes[0].outside, (Ids{"tower", "den"}));
        QVERIFY(checked.checker.problems().empty());
    }

    void beingOutsideAnUnknownZoneIsAWarning() {
        test::CheckedLevel checked;
        checked.add({.id = "spawn", .outside = {"typo"}});
        QCOMPARE(checked.first().severity, Severity::Warning);
        checked.fix("Clear the Expectation");
        QVERIFY(!checked.level.probes[0].hasExpectation());
    }

    void expectsThePresentAnswer() {
        test::CheckedLevel checked;
        addRooms(checked);
        checked.add({.id = "near", .at = {5, 5}, .outside = {"hall"}});
        checked.add({.id = "far", .at = {4000, 0}});
        checked.edit([&](Edit& edit) {
            edits::expectCurrentAnswer(edit, checked.index, 0);
            edits::expectCurrentAnswer(edit, checked.index, 1);
        });
        QCOMPARE(checked.level.probes[0].inside, Ids{"hall"});
        QCOMPARE(checked.level.probes[0].outside, Ids{"den"});
        QCOMPARE(checked.level.probes[1].inside, Ids{});
        QCOMPARE(checked.level.probes[1].outside, Ids{"tower"});
        QVERIFY(checked.checker.problems().empty());
    }
};

ZONESMITH_SUITE(ProbeChecksTest)
#include "probe_checks_test.moc"
