#include "findings.h"
#include "suites.h"
#include "zonesmith/authoring/edits/layer_edits.h"
#include "zonesmith/authoring/edits/zone_ids.h"
#include "zonesmith/checks/problem_kinds.h"
#include "zonesmith/model/level_file.h"

#include <array>
#include <random>

namespace zonesmith::test {

class LevelCheckerTest : public QObject {
    Q_OBJECT

    static Level twins() {
        return levelOfZones({{.id = "a", .name = "Pit", .layer = "L", .shape = Shape::circle({0, 0}, 9)},
                             {.id = "b", .name = "Pit", .layer = "L", .shape = Shape::circle({40, 0}, 9)}});
    }

    static Level withEveryRule() {
        Level level = twins();
        level.settings.walks = {{.id = "w",
                                 .name = "Walk",
                                 .path = {{0, 0}, {1.5, 2}},
                                 .radius = 3,
                                 .expected = {{{EventKind::Enter, "a"}}}}};
        level.settings.rules = {
            .severities = {{"gap", Severity::Error}, {"identical", std::nullopt}},
            .seamWidth = 2,
            .motion = {.topSpeed = 300, .tickRate = 30, .bodyRadius = 4},
            .layers = {{.layer = "L", .mustNotOverlap = true, .oneMustWin = true, .mustCover = "a"}},
            .routes = {{.id = "r",
                        .goal = {5, 6},
                        .radius = 2,
                        .blockedBy = {"L"},
                        .mustCross = {"a"},
                        .mustReachAll = true}},
            .dismissed = {{.code = "duplicate-name", .zones = {"a", "b"}, .reason = "Meant"}}};
        return level;
    }

private Q_SLOTS:
    void aLevelSetsSeverities() {
        Level level = twins();
        QCOMPARE(checkLevel(level).at(0).severity, Severity::Warning);
        level.settings.rules.severities["duplicate-name"] = Severity::Error;
        QCOMPARE(checkLevel(level).at(0).severity, Severity::Error);
        level.settings.rules.severities["duplicate-name"] = std::nullopt;
        QCOMPARE(findingsOf(level), QStringList{});
    }

    void aShapeErrorCannotBeSilenced() {
        Level level = levelOfZones({{.id = "flat", .shape = Shape::circle({0, 0}, 0)}});
        level.settings.rules.severities["degenerate"] = std::nullopt;
        level.settings.rules.dismissed = {dismissalOf(level, checkLevel(level).at(0), "")};
        QCOMPARE(findingsOf(level), QStringList{"degenerate flat"});
    }

    void aDismissalHidesOnlyItsOwnFinding() {
        Level level = twins();
        level.settings.rules.dismissed = {dismissalOf(level, checkLevel(level).at(0), "Meant")};
        QCOMPARE(findingsOf(level), QStringList{});
        level.zones.append({.id = "c", .name = "Pit", .shape = Shape::circle({80, 0}, 9)});
        QCOMPARE(findingsOf(level), QStringList{"duplicate-name a b c"});
    }

    void rulesAndWalksSurviveASave() {
        const Level level = withEveryRule();
        QVERIFY(readLevel(formatLevel(level, "a.zones"), "a.zones").settings == level.settings);
    }

    void rulesAndWalksFollowRenames() {
        const Level level = withEveryRule();
        Edit edit(level);
        QVERIFY(edits::changeZoneId(edit, 0, "z"));
        edits::renameLayer(edit, "L", "M");
        const Settings& settings = edit.settings();
        QCOMPARE(settings.walks[0].expected->at(0).zone, "z");
        QCOMPARE(settings.rules.layers[0].mustCover + settings.rules.layers[0].layer, "zM");
        QCOMPARE(settings.rules.routes[0].mustCross[0] + settings.rules.routes[0].blockedBy[0], "zM");
        QCOMPARE(settings.rules.dismissed[0].zones, (std::vector<std::string>{"b", "z"}));
    }

    void updatesEqualAFreshCheck() {
        std::mt19937 random(5);
        const auto upTo = [&](unsigned count) { return static_cast<unsigned>(random() % count); };
        const auto someZone = [&] {
            const Vec2 corner{upTo(5) * 20.0 + upTo(3) * 0.4, upTo(3) * 20.0};
            return Zone{.id = upTo(6) == 0 ? "gate" : "z" + std::to_string(upTo(200)),
                        .name = "n" + std::to_string(upTo(60)),
                        .layer = std::array{"", "W", "W", "L", "L", "L"}[upTo(6)],
                        .priority = static_cast<int>(upTo(2)),
                        .shape =
                            Shape::rect({corner, corner + Vec2{20.0 * (1 + upTo(2)), upTo(5) == 0 ? 60.0 : 20.0}})};
        };
        Level level;
        level.settings.rules = withEveryRule().settings.rules;
        // Across the zones' field, within a fence that leaves no way round it.
        level.settings.rules.routes = {{.id = "r",
                                        .start = {-10, 30},
                                        .goal = {130, 30},
                                        .blockedBy = {"Fence", "W"},
                                        .mustCross = {"gate"},
                                        .mustReachAll = true}};
        level.zones.append({.id = "fence",
                            .layer = "Fence",
                            .shape = Shape::polygon({{-30, -9}, {150, -9}, {150, 69}, {-30, 69}},
                                                    {{{-20, 0}, {140, 0}, {140, 60}, {-20, 60}}}, true)});
        LevelIndex index(level);
        LevelChecker checker(index);
        std::set<std::string> codes;
        for (int step = 0; step < 150; ++step) {
            Edit edit(level);
            const Slot slot = 1 + upTo(level.zones.slotCount()); // Never the fence.
            if (!level.zones.has(slot) && level.zones.size() < 12) {
                edit.zones.add(someZone());
            } else if (level.zones.has(slot) && upTo(5) == 0) {
                edit.zones.remove(slot);
            } else if (level.zones.has(slot)) {
                edit.zones.modify(slot) = someZone();
            }
            const Change change = edit.finish();
            change.applyTo(level);
            index.update(change);
            checker.update(change);
            QVERIFY2(checker.problems() == LevelChecker(index).problems(), QByteArray::number(step));
            for (const Problem& problem : checker.problems()) {
                codes.insert(problem.code());
            }
        }
        for (const char* code : {"gap", "layer-overlap", "broken-reference", "bypassable", "no-route", "unreachable"}) {
            QVERIFY2(codes.contains(code), code);
        }
    }

    void anEditBesideAPileCostsOneCheckOfEveryZone() {
        Level level;
        for (int i = 1; i <= 201; ++i) {
            level.zones.append({.id = std::to_string(i), .shape = Shape::circle({0, 0}, i)});
        }
        level.zones.append({.id = "far", .shape = Shape::circle({900, 0}, 9)});
        LevelIndex index(level);
        int steps = 0;
        LevelChecker checker(index, Progress([&](double) { return ++steps > 0; }));
        const auto stepsToRemove = [&](Slot zone) {
            Edit edit(level);
            edit.zones.remove(zone);
            const Change change = edit.finish();
            change.applyTo(level);
            index.update(change);
            steps = 0;
            checker.update(change);
            return steps;
        };
        QCOMPARE(stepsToRemove(201), 201);
        QVERIFY(checker.problems().at(0).is(kinds::notChecked));
        QCOMPARE(stepsToRemove(0), 200);
        QVERIFY(checker.problems().empty());
    }

    void newsOfRepeatsAndReferencesAddUpToAFreshCheck() {
        std::mt19937 random(7);
        const auto upTo = [&](unsigned count) { return static_cast<unsigned>(random() % count); };
        const auto someId = [&] { return "z" + std::to_string(upTo(12)); };
        const auto vary = [&](Zone& zone, unsigned member) {
            switch (member) {
            case 0: zone.id = someId(); break;
            case 1: zone.name = upTo(4) == 0 ? "" : "Room " + std::to_string(upTo(9)); break;
            case 2: zone.shape = Shape::circle({upTo(9) * 40.0, 0}, 9); break;
            case 3: zone.type = upTo(3) == 0 ? "door" : ""; break;
            default: zone.properties.set("to", upTo(2) == 0 ? "z0" : someId());
            }
        };
        Level level;
        level.settings.types = {{.name = "door", .fields = {{.name = "to", .kind = FieldKind::ZoneReference}}}};
        LevelIndex index(level);
        LevelChecker checker(index);
        FindingMap told;
        std::set<std::string> codes;
        Change change;
        for (int step = 0; step < 3000; ++step) {
            Edit edit(level);
            for (const Slot slot : level.zones.usedSlots()) {
                if (const unsigned roll = upTo(24); roll == 5) {
                    edit.zones.remove(slot);
                } else if (roll < 5) {
                    vary(edit.zones.modify(slot), roll);
                }
            }
            if (level.zones.size() < 5) {
                Zone zone;
                for (unsigned member = 0; member < 5; ++member) {
                    vary(zone, member);
                }
                edit.zones.add(zone);
            }
            change = upTo(4) == 0 ? change.reversed() : edit.finish();
            change.applyTo(level);
            index.update(change);
            checker.update(change);

            for (const auto& [key, found] : checker.takeNews()) {
                told[key] = found;
            }
            std::erase_if(told, [](const auto& entry) { return !entry.second; });
            std::vector<Problem> all;
            for (const auto& [key, found] : told) {
                all.insert(all.end(), found->begin(), found->end());
                codes.insert(found->front().code());
            }
            const LevelIndex fresh(level);
            QVERIFY2(all == LevelChecker(fresh).problems(), QByteArray::number(step));
        }
        for (const char* code : {"duplicate-id", "duplicate-name", "identical", "broken-reference"}) {
            QVERIFY2(codes.contains(code), code);
        }
    }
};

ZONESMITH_SUITE(LevelCheckerTest)

} // namespace zonesmith::test

#include "level_checker_test.moc"
