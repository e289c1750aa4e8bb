#include "hungry_route.h"
#include "memory_cap.h"
#include "message_list.h"
#include "rule_input.h"
#include "shown_text.h"
#include "verdicts.h"
#include "zonesmith/checks/problem_kinds.h"

#include <QAbstractItemView>
#include <QLabel>

namespace zonesmith::test {

class VerdictsTest : public QObject {
    Q_OBJECT

    using enum CheckStatus::State;

    /// A route and a walk of one id, which both hold.
    static Level soundLevel() {
        Level level;
        level.zones.append({.id = "wall", .layer = "Walls", .shape = Shape::rect({{100, 0}, {120, 40}})});
        level.settings.rules.routes = {{.id = "main", .start = {50, 20}, .goal = {200, 20}, .blockedBy = {"Walls"}}};
        level.settings.walks = {
            {.id = "main", .path = {{50, 90}, {200, 90}}, .expected = std::vector<ExpectedEvent>()}};
        return level;
    }

    static void twistWall(EditorDriver& ui, double bottom) {
        ui.document().edit("Twist", [&](Edit& edit) {
            edit.zones.modify(0).shape = Shape::polygon({{100, 0}, {120, bottom}, {120, 0}, {100, bottom}});
        });
    }

    static CheckStatus::State routeState(EditorDriver& ui) {
        return statusOf(ui.document(), rulesOf(ui).routes.at(0)).state;
    }
    static QString routeText(EditorDriver& ui) {
        ui.editor().docks.reveal("routes");
        return shownText(ui.window(), "routeAnswer");
    }
    static QString walkMark(EditorDriver& ui) {
        const QAbstractItemModel* walks = namedControl<QAbstractItemView>(ui.window(), "Walks").model();
        return walks->index(0, 0).data(Qt::AccessibleDescriptionRole).toString();
    }
    static QString emptyProblemsText(EditorDriver& ui) {
        return namedControl<MessageList>(ui.window(), "Problems").emptyText();
    }

private Q_SLOTS:
    void nothingPassesWhileTheChecksRun() {
        EditorDriver ui(soundLevel());
        const std::vector<std::function<void()>> causes{
            [&] { ui.document().edit("Name", [](Edit& edit) { edit.zones.modify(0).name = "Wall"; }); },
            [&] { ui.document().recheckFiles(); }};
        ui.document().finishChecks();
        for (const auto& cause : causes) {
            cause();
            QCOMPARE(emptyProblemsText(ui), "Checking…");
            QCOMPARE(routeText(ui), "Checking…");
            QCOMPARE(walkMark(ui), "Not checked");
            QTRY_VERIFY(emptyProblemsText(ui).startsWith("No problems."));
            QCOMPARE(routeText(ui), "The goal can be reached from the start.");
            QCOMPARE(walkMark(ui), "Passes");
        }
    }

    void aCountOfProblemsSaysThatMoreMayCome() {
        EditorDriver ui(soundLevel());
        ui.editor().docks.reveal("problems");
        const auto* note = ui.window().findChild<QLabel*>("problemsChecking");
        twistWall(ui, 40);
        QCOMPARE(whyNotInView(*note), QString());
        ui.document().finishChecks();
        QVERIFY(!note->isVisible());
    }

    void aFaultyWallTakesTheTickFromWhatDependsOnIt() {
        EditorDriver ui(soundLevel());
        twistWall(ui, 40);
        ui.document().finishChecks();
        QCOMPARE(routeState(ui), NotChecked);
        QVERIFY(routeText(ui).contains("could not be checked"));
        QCOMPARE(walkMark(ui), "Passes");
        twistWall(ui, 140);
        ui.document().finishChecks();
        QCOMPARE(walkMark(ui), "Not checked");
        ui.run("undo");
        ui.run("undo");
        ui.document().finishChecks();
        QCOMPARE(routeState(ui), Holds);
    }

    void aDismissedFailureStillFails() {
        Level level = soundLevel();
        level.settings.walks[0].path = {{50, 20}, {200, 20}};
        EditorDriver ui(level);
        ui.document().finishChecks();
        const Dismissal dismissal = dismissalOf(ui.level(), ui.document().problems().at(0), "Known");
        ui.document().edit("Dismiss", [&](Edit& edit) { edit.settings().rules.dismissed.push_back(dismissal); });
        QVERIFY(ui.problemCodes().isEmpty());
        QCOMPARE(walkMark(ui), "Fails");
        QCOMPARE(routeState(ui), Holds);
    }

    void aRouteThatRanOutOfMemoryHasNoTick() {
        if (!MemoryCap::works) {
            QSKIP("Memory can't be capped in this build");
        }
        Document document(levelOfVastRoundWalls());
        document.finishChecks();
        const Route route{.id = "vast", .goal = {9, 9}, .blockedBy = {"Walls"}};
        {
            const MemoryCap cap(MemoryCap::megabytesInUse() + 20);
            document.edit("Add", [&](Edit& edit) { edit.settings().rules.routes = {route}; });
            document.finishChecks();
        }
        QCOMPARE(statusOf(document, route).state, NotChecked);
        QCOMPARE(document.problems().at(0).severity, Severity::Error);
        document.edit("Delete", [](Edit& edit) { edit.settings().rules.routes.clear(); });
        document.finishChecks();
        QVERIFY(document.problems().empty());
    }
};

ZONESMITH_SUITE(VerdictsTest)

} // namespace zonesmith::test

#include "verdicts_test.moc"
