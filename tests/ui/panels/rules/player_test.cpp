#include "folders.h"
#include "play_level.h"
#include "play_mode.h"
#include "problems_panel.h"
#include "rule_input.h"
#include "shown_text.h"
#include "suites.h"
#include "verdicts.h"
#include "walk_player.h"
#include "zonesmith/model/level_file.h"
#include "zonesmith/play/simulation.h"

#include <QDialog>

namespace zonesmith::test {

class PlayerTest : public QObject {
    Q_OBJECT

    static PlayMode& playModeOf(EditorDriver& driver) { return *driver.window().findChild<PlayMode*>(); }

private Q_SLOTS:
    void aPlayerIsSetUpAndANewRouteTakesIt() {
        PlayLevel hall(plainJumper);
        hall.level.settings.rules = {};
        EditorDriver driver(hall.level);
        driver.onDialog([](QDialog& dialog) {
            QTest::keyClick(&namedControl(dialog, "Movement"), Qt::Key_Up);
            typeOver(namedControl(dialog, "Jump height"), "50");
            QTest::keyClick(&namedControl(dialog, "Jump height"), Qt::Key_Tab);
            QCOMPARE(shownText(dialog, "jumpInWords"), "50.0 px high and 94.9 px far, in 0.63 s");
            dialog.accept();
        });
        driver.run("editPlayer");
        QCOMPARE(rulesOf(driver).player.value().jumpHeight, 50);
        QCOMPARE(rulesOf(driver).player->jumpSpeed, 0);
        driver.key("U");
        driver.click({40, 0});
        driver.click({300, 0});
        const Route route = rulesOf(driver).routes.at(0);
        QVERIFY(route.isPlayers && route.mustFinish);
        QCOMPARE(route.start, (Vec2{40, -12}));
        QTRY_COMPARE(shownText(driver.window(), "routeAnswer"), "The goal can be reached. The player can't get stuck.");
    }

    void aFindingPlaysAsAGhostIsKeptAndIsFixed() {
        EditorDriver driver(readLevelFile(sourceDir() / "resources/examples/quarry.zones"));
        QCOMPARE(driver.problemCodes(), (QStringList{"bypassable", "softlock", "no-route"}));
        driver.key("F8");
        WalkPlayer& ghost = driver.document().walkPlayer();
        QVERIFY(ghost.isGhost() && ghost.isPlaying());
        QTRY_VERIFY(ghost.position() > 5);
        const Slot alarm = *driver.level().zones.find("alarm");
        QCOMPARE(std::ranges::count(ghost.events(), alarm, &WalkEvent::zone), 0);
        QVERIFY(chooseFix(driver.editor().docks.problems(), "Extend to the Walls"));
        QCOMPARE(driver.shape(alarm), Shape::rect({{136, 0}, {152, 256}}));
        driver.editor().docks.bringUp("walks");
        QVERIFY(clickButton(driver.window(), "Keep"));
        QCOMPARE(driver.level().settings.walks.at(0).box, (Vec2{12, 24}));
        QCOMPARE(driver.problemCodes(), (QStringList{"softlock", "no-route"}));
    }

    void aGhostKeepsItsOwnTimeAndGoesWithItsPlayer() {
        PlayLevel hall(plainJumper);
        hall.zone("mark", PlayLevel::pillarAt(56));
        Document document(hall.level);
        play::Simulation game(
            play::setupOf(gameOfOneLevel(std::make_shared<const Level>(hall.level), "hall"), 0, hall.route()));
        for (int tick = 0; tick < 180; ++tick) {
            game.tick({{tick < 120 ? 0.0 : 1.0, 0}});
        }
        WalkPlayer& ghost = document.walkPlayer();
        ghost.showGhost(game.way(), 0, {});
        QCOMPARE(ghost.events().size(), 2U); // None of the floor.
        // It waits two seconds, and then has 30 px to go at 150.
        QVERIFY(std::abs(ghost.secondsAt(ghost.path().distanceOf(ghost.events().front())) - 2.2) < 0.02);
        document.edit("Slower", [](Edit& edit) { edit.settings().rules.player->runSpeed = 50; });
        QVERIFY(ghost.isEmpty());
    }

    void whatIsUndecidedOrSwitchedOffIsNoPass() {
        PlayLevel hall(plainJumper);
        hall.solid(PlayLevel::pillarAt(300), R"({"unless": ["boss"]})");
        hall.level.settings.rules.setByCode = {"boss"};
        hall.level.settings.rules.severities["undecided"] = std::nullopt;
        Document document(hall.level);
        QCOMPARE(statusOf(document, hall.route()).state, CheckStatus::State::Unknown);
        document.finishChecks();
        QVERIFY(document.problems().empty());
        QCOMPARE(statusOf(document, hall.route()).state, CheckStatus::State::Undecided);
    }

    void playModeRunsJumpsAndSetsFlags() {
        PlayLevel hall(plainJumper);
        hall.zone("key", {{50, -20}, {60, 0}}, R"({"sets": ["red"]})");
        EditorDriver driver(hall.level);
        driver.key("F5");
        const PlayMode& mode = playModeOf(driver);
        QVERIFY(mode.game());
        QTest::keyPress(&driver.canvas(), Qt::Key_D);
        QTRY_VERIFY(mode.game()->state().has("red"));
        QTest::keyRelease(&driver.canvas(), Qt::Key_D);
        QTest::keyClick(&driver.canvas(), Qt::Key_Space);
        QTRY_VERIFY(
            std::ranges::any_of(mode.game()->way().frames, [](const play::Frame& frame) { return frame.at.y < -90; }));
        driver.key("R");
        QVERIFY(!mode.game()->state().has("red"));
        QCOMPARE(driver.editor().workspace.toolId(), "select");
        driver.key("Esc");
        QVERIFY(!mode.game());
        QCOMPARE(driver.undoSteps(), 0);

        driver.key("F5");
        driver.document().edit("Remove", [](Edit& edit) { edit.zones.remove(4); });
        QVERIFY(!mode.game());
        driver.key("R");
        QCOMPARE(driver.editor().workspace.toolId(), "rectangle");
    }
};

ZONESMITH_SUITE(PlayerTest)

} // namespace zonesmith::test

#include "player_test.moc"
