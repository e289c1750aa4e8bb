#include "findings.h"
#include "folders.h"
#include "suites.h"
#include "zonesmith/base/files.h"
#include "zonesmith/checks/problem_kinds.h"
#include "zonesmith/model/level_file.h"

#include <set>

namespace zonesmith::test {

/// The crypt example has a fault of each kind that a level's own content can have.
class PlantedFaultsTest : public QObject {
    Q_OBJECT

    const std::filesystem::path file_ = sourceDir() / "resources/examples/crypt.zones";

    /// Those that need a designer's decision.
    static void mendByHand(Level& level) {
        Edit edit(level);
        const auto slot = [&](const char* id) { return level.zones.find(id).value(); };
        for (const char* id : {"cam-altar", "vault", "hair", "switch"}) {
            edit.zones.remove(slot(id));
        }
        edit.zones.modify(slot("cam-tombs")).shape = Shape::rect({{479.6, 320}, {960, 640}});
        edit.zones.modify(slot("checkpoint")).shape = Shape::rect({{510, 16}, {540, 624}});
        edit.zones.modify(slot("stairs")).properties.set("to", "hatch");
        edit.zones.modify(slot("hatch")).properties.set("to", "stairs");
        edit.finish().applyTo(level);
    }

private Q_SLOTS:
    void isAsTheEditorSavesIt() { QCOMPARE(formatLevel(readLevelFile(file_), file_), readTextFile(file_)); }

    void showsEveryKind() {
        std::set<std::string> missing;
        for (const ProblemKind& kind : allKinds()) {
            missing.emplace(kind.code);
        }
        for (const Problem& problem : checkLevel(readLevelFile(file_))) {
            missing.erase(problem.code());
        }
        QCOMPARE(
            missing,
            (std::set<std::string>{
                "edit-overruled",   "empty-layer",        "gone-from-map",   "merge-conflict",    "missing-type",
                "out-of-date",      "renamed-field",      "stale-dismissal", "unreadable-map",    "unreadable-types",
                "in-wall",          "unknown-terrain",    "walk-in-wall",    "door-no-level",     "door-no-place",
                "door-outside",     "door-blocked",       "door-into-door",  "level-unreachable", "dead-end",
                "new-map",          "unlisted-level",     "renamed-map",     "missing-map",       "unreadable-world",
                "unreadable-level", "unreadable-project", "flag-never-set",  "flag-never-read",   "never-active",
                "out-of-order",     "softlock",           "deadly-respawn",  "undecided"}));
    }

    void isCleanOnceMended() {
        Level level = readLevelFile(file_);
        mendByHand(level);
        for (int click = 0; click < 20 && !checkLevel(level).empty(); ++click) {
            QVERIFY2(!checkLevel(level).front().fixes.empty(), checkLevel(level).front().message.c_str());
            level = afterFirstFix(level);
        }
        QCOMPARE(findingsOf(level), QStringList{});
    }
};

ZONESMITH_SUITE(PlantedFaultsTest)

} // namespace zonesmith::test

#include "planted_faults_test.moc"
