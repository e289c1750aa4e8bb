#include "findings.h"
#include "hungry_route.h"
#include "memory_cap.h"
#include "suites.h"
#include "zonesmith/checks/problem_kinds.h"
#include "zonesmith/exporting/results_csv.h"

using namespace zonesmith;
using namespace zonesmith::test;

class NotCheckedTest : public QObject {
    Q_OBJECT

    static Level withBowTie() {
        return levelOfZones(
            {{.id = "bow", .layer = "A", .shape = Shape::polygon({{0, 0}, {10, 10}, {10, 0}, {0, 10}})}});
    }

    /// Those that remain when the level does all it can to silence them.
    static QStringList undecidedErrorsOf(Level level) {
        level.settings.rules.severities["not-checked"] = std::nullopt;
        for (const Problem& problem : checkLevel(level)) {
            level.settings.rules.dismissed.push_back(dismissalOf(level, problem, "Never mind"));
        }
        QStringList messages;
        for (const Problem& problem : checkLevel(level)) {
            if (problem.code() == "not-checked" && problem.severity == Severity::Error) {
                messages << QString::fromStdString(problem.message);
            }
        }
        return messages;
    }

    static QStringList blamingTheBowTie(const QString& what) {
        return {what + " could not be checked: the shape of \"bow\" must be fixed first."};
    }

private Q_SLOTS:
    void aShapeErrorThatNothingDependsOnIsOnlyThat() {
        Level level = withBowTie();
        level.settings.rules.routes = {{.id = "r", .start = {-5, 5}, .goal = {15, 5}}};
        level.settings.walks = {{.id = "w", .path = {{-90, 50}, {50, -90}}, .expected = std::vector<ExpectedEvent>()}};
        QCOMPARE(findingsOf(level), QStringList{"self-intersecting bow"});
    }

    void aRouteNeedsItsZonesWhole() {
        for (Route route : {Route{.blockedBy = {"A"}}, Route{.mustCross = {"bow"}}, Route{.mustReachAll = true}}) {
            route.id = "r";
            route.start = {-5, 5};
            route.goal = {15, 5};
            Level level = withBowTie();
            level.settings.rules.routes = {route};
            QCOMPARE(undecidedErrorsOf(level), blamingTheBowTie("Route \"r\""));
        }
    }

    void onlyABypassThatNoFaultyWallCanCloseIsReported() {
        Level level = withBowTie();
        level.zones.append({.id = "gate", .shape = Shape::rect({{500, 500}, {510, 510}})});
        level.settings.rules.routes = {
            {.id = "r", .start = {-5, 5}, .goal = {15, 5}, .blockedBy = {"A"}, .mustCross = {"gate"}}};
        QCOMPARE(findingsOf(level), (QStringList{"self-intersecting bow", "not-checked bow"}));
        level.settings.rules.routes[0].goal = {-50, 5};
        QCOMPARE(findingsOf(level), (QStringList{"self-intersecting bow", "not-checked bow", "bypassable gate"}));
    }

    void aWalkThroughAFaultyZoneDoesNotPass() {
        Level level = withBowTie();
        level.settings.walks = {{.id = "w", .path = {{-5, 5}, {15, 5}}, .expected = std::vector<ExpectedEvent>()}};
        QCOMPARE(undecidedErrorsOf(level), blamingTheBowTie("Walk \"w\""));
        level.settings.rules.severities["walk-failed"] = std::nullopt;
        QCOMPARE(undecidedErrorsOf(level), QStringList());
    }

    void aWalkThatIsTooLongHidesNoOther() {
        Level level;
        for (int i = 0; i < 1000; ++i) {
            level.zones.append({.id = std::to_string(i), .shape = Shape::circle({i * 10.0, 0}, 1)});
        }
        Walk endless{.id = "long", .expected = std::vector<ExpectedEvent>()};
        for (int i = 0; i < 5100; ++i) {
            endless.path.push_back({i % 2 * 1e4, 0});
        }
        level.settings.walks = {endless, {.id = "short", .path = {{0, 0}}, .expected = std::vector<ExpectedEvent>()}};
        const std::vector<Problem> problems = checkLevel(level);
        QCOMPARE(problems.size(), 2U);
        QCOMPARE(problems[0].code(), "not-checked");
        QCOMPARE(problems[0].severity, Severity::Error);
        QCOMPARE(problems[1].code(), "walk-failed");
    }

    void aProbeIsNeitherInNorOutOfAFaultyZone() {
        for (const Probe& probe :
             {Probe{.id = "p", .at = {1, 5}, .inside = {"bow"}}, Probe{.id = "p", .at = {1, 5}, .outside = {"bow"}}}) {
            Level level = withBowTie();
            level.probes.append(probe);
            QCOMPARE(undecidedErrorsOf(level), blamingTheBowTie("Probe \"p\""));
            QVERIFY(probeResultsCsv(LevelIndex(level)).find(",not checked") != std::string::npos);
        }
    }

    void aLayerRuleNeedsItsZonesWhole() {
        Level level = withBowTie();
        level.zones.append({.id = "yard", .layer = "B", .shape = Shape::rect({{0, 0}, {10, 10}})});
        const auto under = [&](const LayerRule& rule) {
            level.settings.rules.layers = {rule};
            return undecidedErrorsOf(level);
        };
        QCOMPARE(under({.layer = "A", .mustNotOverlap = true}), blamingTheBowTie("Overlaps on layer \"A\""));
        QCOMPARE(under({.layer = "A", .oneMustWin = true}), blamingTheBowTie("Overlaps on layer \"A\""));
        QCOMPARE(under({.layer = "B", .mustCover = "bow"}), blamingTheBowTie("The cover by layer \"B\""));
        QCOMPARE(under({.layer = "A", .mustCover = "yard"}), blamingTheBowTie("The cover by layer \"A\""));
        QCOMPARE(findingsOf(level), (QStringList{"self-intersecting bow", "not-checked bow"}));
    }

    void aSecondRuleForOneLayerCounts() {
        Level level = levelOfZones({{.id = "a", .shape = Shape::rect({{0, 0}, {20, 20}})},
                                    {.id = "b", .shape = Shape::rect({{10, 10}, {30, 30}})}});
        level.settings.rules.layers = {{}, {.mustNotOverlap = true}};
        QCOMPARE(findingsOf(level), QStringList{"layer-overlap a b"});
    }

    void aPileIsAnErrorOnlyWhereARuleGoesUnchecked() {
        Level level;
        for (int i = 1; i <= 201; ++i) {
            level.zones.append({.id = std::to_string(i), .layer = "A", .shape = Shape::circle({0, 0}, i)});
        }
        QCOMPARE(checkLevel(level).at(0).severity, Severity::Warning);
        level.settings.rules.layers = {{.layer = "A", .mustNotOverlap = true}};
        QCOMPARE(undecidedErrorsOf(level).size(), 1);
    }

    void lackOfMemoryCostsOneRoute() {
        if (!MemoryCap::works) {
            QSKIP("Memory can't be capped in this build");
        }
        Level level = levelOfVastRoundWalls();
        level.settings.rules.routes = {{.id = "vast", .goal = {9, 9}, .blockedBy = {"Walls"}},
                                       {.id = "small", .goal = {9, 9}, .mustCross = {"w0"}}};
        std::vector<Problem> problems;
        {
            const MemoryCap cap(MemoryCap::megabytesInUse() + 20);
            problems = checkLevel(level);
        }
        QCOMPARE(problems.size(), 2U);
        QCOMPARE(problems[0].message, "Route \"vast\" could not be checked: there is not enough memory.");
        QCOMPARE(problems[0].severity, Severity::Error);
        QCOMPARE(problems[1].code(), "bypassable");
    }
};

ZONESMITH_SUITE(NotCheckedTest)
#include "not_checked_test.moc"
