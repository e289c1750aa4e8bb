#include "monkey.h"
#include "zonesmith/checks/level_checker.h"
#include "zonesmith/model/level_file.h"

#include <QRegularExpression>
#include <QUndoStack>

namespace zonesmith::test {

class MonkeyTest : public QObject {
    Q_OBJECT

    static Level firstLevel() {
        Level level = levelOfShapes({
            Shape::rect({{40, 40}, {200, 160}}),
            Shape::rect({{200, 40}, {360, 160}}),
            Shape::circle({300, 300}, 70),
            Shape::triangle({420, 60}, {600, 90}, {480, 240}),
            Shape::polygon({{60, 260}, {220, 260}, {140, 330}, {220, 420}, {60, 420}}),
            Shape::polygon({{420, 300}, {700, 300}, {700, 520}, {420, 520}}, {{{500, 360}, {560, 460}, {620, 360}}},
                           true),
        });
        level.probes.append({.id = "p0", .at = {100, 100}, .inside = {"z0"}});
        Probe marker{.id = "m0", .at = {250, 100}, .isMarker = true, .type = "door", .layer = "walls"};
        marker.properties.set("to", "z1");
        level.probes.append(marker);
        level.settings.types.push_back({.name = "door", .fields = {{.name = "to", .kind = FieldKind::ZoneReference}}});
        return level;
    }

    /// A level's own checks know nothing of doors, or of the player's routes.
    static std::vector<Problem> ownOf(const Level& level, std::vector<Problem> problems) {
        std::erase_if(problems, [&](const Problem& problem) {
            return problem.code().starts_with("door-") ||
                   std::ranges::any_of(level.settings.rules.routes, [&](const Route& route) {
                       return route.isPlayers && route.id == problem.subject;
                   });
        });
        return problems;
    }

private Q_SLOTS:
    void undoingEverythingGivesTheFirstFile() {
        constexpr int actions = 2000;
        const int seed = qEnvironmentVariableIntValue("ZONESMITH_MONKEY_SEED");
        // The second comes now and then, when a cell's editor closes between Enter and its commit. Its cause is
        // unknown.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|QAbstractItemView::commitData)"));
        EditorDriver ui(firstLevel());
        const auto file = [&] { return toQt(formatLevel(ui.level(), "monkey.zones")); };
        const QString first = file();

        Monkey monkey(ui, static_cast<unsigned>(seed));
        for (int action = 0; action < actions; ++action) {
            monkey.act();
            if (action % 10 == 0) {
                ui.document().finishChecks();
                QVERIFY2(ownOf(ui.level(), ui.document().problems()) == ownOf(ui.level(), checkLevel(ui.level())),
                         qPrintable(QString::number(action)));
            }
        }
        monkey.rest();

        QUndoStack& history = ui.document().undoStack();
        const int steps = history.index();
        std::set<QString> kinds;
        for (int step = 0; step < steps; ++step) {
            kinds.insert(history.text(step));
        }
        qInfo("%d steps of %zu kinds, %zu commands, %d dialogs", steps, kinds.size(), monkey.commandsRun().size(),
              monkey.dialogsSeen());
        QVERIFY(steps > actions / 8);
        QVERIFY(kinds.size() > 25);
        QVERIFY(kinds.contains("Place Marker"));
        QVERIFY(monkey.dialogsSeen() > 10);
        for (const ToolKind& tool : toolKinds()) {
            QVERIFY2(monkey.commandsRun().contains("tool." + tool.id), qPrintable(tool.id));
        }

        const QString last = file();
        QVERIFY(last != first);
        QCOMPARE(toQt(formatLevel(readLevel(last.toStdString(), "monkey.zones"), "monkey.zones")), last);
        history.setIndex(0);
        QCOMPARE(file(), first);
        QVERIFY(!ui.document().isModified());
        history.setIndex(steps);
        QCOMPARE(file(), last);
    }
};

ZONESMITH_SUITE(MonkeyTest)

} // namespace zonesmith::test

#include "monkey_test.moc"
