#include "door_game.h"
#include "play_mode.h"
#include "spotlight.h"
#include "suites.h"
#include "verdicts.h"
#include "world_scene.h"
#include "zonesmith/model/level_file.h"

#include <QComboBox>

namespace zonesmith::test {

class PlayingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fromTheWorldThePlayerIsTheProjects() {
        DoorGame game;
        game.onDialog([](QDialog& dialog) {
            QTest::keyClick(&namedControl(dialog, "Movement"), Qt::Key_Up);
            dialog.accept();
        });
        game.run("editPlayer");
        QVERIFY(game.session().project().rules.player.has_value());
        QCOMPARE(game.undoSteps(), 0);
    }

    void fromTheWorldPlayStartsInTheGameAndNotInAnotherTab() {
        DoorGame game;
        game.session().editProject([](Project& project) { project.rules.player = Player{.width = 8, .height = 8}; });
        game.settle();
        saveLevel(levelOfShapes({Shape::circle({}, 9)}), pathFromQt(game.file("other.zones")));
        game.window().takeFile(game.file("other.zones"));
        game.key("F4");
        QCOMPARE(game.currentLevel(), "");
        game.run("play");
        QCOMPARE(game.currentLevel(), "town");
        QVERIFY(game.window().findChild<PlayMode*>()->game());
    }

    void cancellingTheGoalPickerLeavesTheGoal() {
        DoorGame game;
        game.session().editProject([](Project& project) { project.rules.player = Player{.width = 8, .height = 8}; });
        game.settle();
        game.open("town");
        const Route route{.id = "main", .start = {280, 104}, .goal = {100, 104}, .isPlayers = true};
        game.document().edit("Route", [&](Edit& edit) { edit.settings().rules.routes = {route}; });
        game.document().spotlight().setRoute("main");
        game.settle();
        auto& levels = dynamic_cast<QComboBox&>(namedControl(game.window(), "Level of the goal"));
        bool wasAsked = false;
        game.onDialog([&](QDialog&) { wasAsked = true; });
        QTest::keyClick(&levels, Qt::Key_Down);
        QVERIFY(wasAsked && game.level().settings.rules.routes.at(0) == route);
        QCOMPARE(levels.currentText(), "This level");
    }

    void playGoesThroughADoorAndTheWorldShowsProgress() {
        DoorGame game;
        game.session().editProject(
            [](Project& project) { project.rules.player = Player{.width = 8, .height = 8, .runSpeed = 400}; });
        game.settle();
        Q_EMIT game.session().goToRequested({.level = game.numberOf("town"), .item = {}, .at = {}});
        game.document().edit("Route", [](Edit& edit) {
            edit.settings().rules.routes = {
                {.id = "main", .start = {280, 104}, .goal = {100, 104}, .isPlayers = true, .goalLevel = "cave"}};
        });
        game.settle();
        QTRY_COMPARE(statusOf(game.document(), game.level().settings.rules.routes.at(0)).text,
                     "The goal can be reached.");
        const WorldScene scene(game.session().report(), Floors::SideBySide);
        QVERIFY(scene.summaryOf(game.numberOf("cave")).contains("within reach from the start"));
        QVERIFY(scene.summaryOf(game.numberOf("attic")).contains("no way here was found"));

        game.key("F5");
        QTest::keyPress(&game.canvas(), Qt::Key_Right);
        QTRY_COMPARE(game.currentLevel(), "cave");
        const PlayMode& mode = *game.window().findChild<PlayMode*>();
        QTRY_VERIFY(mode.game() && mode.game()->way().frames.back().at.x > 100);
        game.run("close");
        QVERIFY(!mode.game());
    }
};

ZONESMITH_SUITE(PlayingTest)

} // namespace zonesmith::test

#include "playing_test.moc"
