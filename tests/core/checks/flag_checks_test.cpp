#include "example_game.h"
#include "findings.h"
#include "logic_level.h"
#include "suites.h"
#include "zonesmith/checks/game_checks.h"
#include "zonesmith/model/level_file.h"

namespace zonesmith::test {

class FlagChecksTest : public QObject {
    Q_OBJECT

    /// "cave flag-never-read red", sorted.
    static QStringList findingsOfGame(const ExampleGame& game) {
        const GameReport report = checkGame(game.read());
        QStringList found;
        for (const GameProblem& one : report.problems()) {
            found << QString::fromStdString(report.game.nameOf(one.level.value()) + ' ' + one.problem.code() + ' ' +
                                            one.problem.subject);
        }
        found.sort();
        return found;
    }

    static void addZone(const ExampleGame& game, const std::string& name, const Zone& zone) {
        const std::filesystem::path file = game.path("beacon-zones/" + name + ".zones");
        Level level = readLevelFile(file);
        level.zones.append(zone);
        saveLevel(level, file);
    }

private Q_SLOTS:
    void aKeyAndItsGateAreClean() { QCOMPARE(findingsOf(keyAndGateLevel()), QStringList{}); }

    void aFlagThatNothingSetsCanBeDeclared() {
        const Level level = levelOfZones({stripWithLogic("a", 0, R"({"requires": ["boss"]})"),
                                          stripWithLogic("b", 50, R"({"unless": ["boss"], "clears": ["boss"]})")});
        QCOMPARE(findingsOf(level), (QStringList{"flag-never-set a", "flag-never-set b"}));
        const Level declared = readLevel(formatLevel(afterFirstFix(level), "a.zones"), "a.zones");
        QCOMPARE(declared.settings.rules.setByCode, std::vector<std::string>{"boss"});
        QCOMPARE(findingsOf(declared), QStringList{});
    }

    void clearingIsNotReading() {
        QCOMPARE(findingsOf(levelOfZones({stripWithLogic("a", 0, R"({"sets": ["x", "x"]})"),
                                          stripWithLogic("b", 50, R"({"clears": ["x"]})")})),
                 QStringList{"flag-never-read a"});
    }

    void aZoneThatContradictsItselfIsNeverActive() {
        Level level = levelOfZones({stripWithLogic("a", 0, R"({"requires": ["x"], "unless": ["x"]})")});
        level.settings.rules.setByCode = {"x"};
        QCOMPARE(findingsOf(level), QStringList{"never-active a"});
    }

    void keysBehindEachOtherAreNeverActive() {
        Level level = levelOfZones({stripWithLogic("a", 0, R"({"requires": ["x"], "sets": ["y"]})"),
                                    stripWithLogic("b", 50, R"({"requires": ["y"], "sets": ["x"]})")});
        QCOMPARE(findingsOf(level), (QStringList{"never-active a", "never-active b"}));
        level.zones.append(stripWithLogic("c", 100, R"({"sets": ["y"]})"));
        QCOMPARE(findingsOf(level), QStringList{});
    }

    void findingsFollowAnEdit() {
        Level level = keyAndGateLevel();
        level.settings.walks.clear();
        LevelIndex index(level);
        LevelChecker checker(index);
        Edit edit(level);
        edit.zones.remove(0);
        const Change change = edit.finish();
        change.applyTo(level);
        index.update(change);
        checker.update(change);
        QCOMPARE(checker.problems().at(0).message, R"("gate" depends on the flag "red", which no zone sets.)");
    }

    void flagsReachAcrossAProject() {
        const ExampleGame game;
        QCOMPARE(findingsOfGame(game), QStringList{});
        addZone(game, "village", stripWithLogic("bell", 100, R"({"requires": ["dusk"], "sets": ["rung"]})"));
        QCOMPARE(findingsOfGame(game), (QStringList{"village flag-never-read rung", "village flag-never-set dusk"}));

        addZone(game, "cave", stripWithLogic("bats", 100, R"({"unless": ["rung"]})"));
        Project project = readProjectFile(game.projectFile());
        project.rules.setByCode = {"dusk"};
        saveProject(project);
        QCOMPARE(findingsOfGame(game), QStringList{});

        Level village = readLevelFile(game.path("beacon-zones/village.zones"));
        leaveProject(village.settings);
        QCOMPARE(village.settings.rules.setByCode, std::vector<std::string>{"dusk"});
    }

    void anUnreadableLevelMaySetAnyFlag() {
        const ExampleGame game;
        game.replace("beacon-zones/cave.zones", "\"zones\"", "zones");
        QCOMPARE(findingsOfGame(game).filter("flag"), QStringList{});
    }
};

ZONESMITH_SUITE(FlagChecksTest)

} // namespace zonesmith::test

#include "flag_checks_test.moc"
