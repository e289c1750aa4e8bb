#include "play_level.h"
#include "suites.h"
#include "zonesmith/play/jump_reach.h"
#include "zonesmith/play/simulation.h"

namespace zonesmith::test {

class JumpsTest : public QObject {
    Q_OBJECT

    static play::Simulation gameOf(const PlayLevel& hall) {
        return play::Simulation(play::setupOf(gameOfOneLevel(std::make_shared<const Level>(hall.level), "hall"), 0,
                                              hall.level.settings.rules.routes.front()));
    }

    static Vec2 after(play::Simulation& game, int ticks, const play::Input& input) {
        for (int i = 0; i < ticks; ++i) {
            game.tick(input);
        }
        return game.way().frames.back().at;
    }

    static PlayLevel withLedge(const Player& player, double height) {
        PlayLevel hall(player);
        hall.solid({{300, -height}, {600, 0}});
        hall.route().goal.y -= height;
        return hall;
    }

    /// Its bottom is deadly, and too far down to jump from.
    static PlayLevel withPit(const Player& player, double width) {
        PlayLevel hall(player, false);
        hall.solid({{0, 0}, {100, 20}});
        hall.solid({{100 + width, 0}, {600, 20}});
        hall.terrain(TerrainKind::Deadly, {{0, 500}, {600, 520}});
        return hall;
    }

private Q_SLOTS:
    void aJumpIsAsHighAndFarAsItsNumbersSay() {
        const play::JumpReach jump = play::reachOfJump(plainJumper, 60);
        QVERIFY(std::abs(jump.height - 80) < 0.01 && std::abs(jump.length - 120) < 0.01 &&
                std::abs(jump.seconds - 0.8) < 0.001);
        Player byHeight = plainJumper;
        byHeight.jumpSpeed = 0;
        byHeight.jumpHeight = 64;
        QCOMPARE(withLedge(byHeight, 64).findings(), "");
        QCOMPARE(withLedge(byHeight, 64.01).findings(), "no-route");
    }

    void ledgesPitsAndTriggersGetADefiniteAnswer_data() {
        QTest::addColumn<int>("preset");
        for (int preset = 1; preset < std::ssize(play::playerPresets()); ++preset) {
            QTest::newRow(std::string(play::playerPresets()[static_cast<std::size_t>(preset)].name).c_str()) << preset;
        }
    }

    void ledgesPitsAndTriggersGetADefiniteAnswer() {
        QFETCH(int, preset);
        Player player = play::playerPresets()[static_cast<std::size_t>(preset)].player;
        player.wallJumpSpeed = player.dashSpeed = player.airJumps = 0;
        const play::JumpReach jump = play::reachOfJump(player, 60);
        // The body leaves by its back foot and lands on its front one.
        const double gap = jump.length + player.width + player.coyoteTime * player.runSpeed;
        for (const double share : {0.7, 1.3}) {
            QCOMPARE(withLedge(player, share * jump.height).findings(), share < 1 ? "" : "no-route");
            QCOMPARE(withPit(player, share * gap).findings(), share < 1 ? "" : "no-route");
            PlayLevel hall(player);
            hall.zone("wire", {{300, -share * jump.height}, {302, 0}});
            hall.route().mustCross = {"wire"};
            QCOMPARE(hall.findings(), share < 1 ? "bypassable wire" : "");
        }
    }

    void eachAbilityOpensWhatItShould() {
        Player player = plainJumper;
        player.airJumps = 1;
        QCOMPARE(withLedge(player, 0.7 * 160).findings(), "");
        QCOMPARE(withLedge(player, 1.3 * 160).findings(), "no-route");
        player = plainJumper;
        QCOMPARE(withPit(player, 150).findings(), "no-route");
        player.coyoteTime = 0.2;
        QCOMPARE(withPit(player, 150).findings(), "");
        player = plainJumper;
        player.dashSpeed = 600;
        QCOMPARE(withPit(player, 200).findings(), "");
        QCOMPARE(withPit(player, 320).findings(), "no-route");
        player = plainJumper;
        player.wallJumpSpeed = 150;
        QCOMPARE(withLedge(player, 250).findings(), "");
        player.wallJumpFlag = "boots";
        PlayLevel cliff = withLedge(player, 250);
        QCOMPARE(cliff.findings(), "no-route");
        cliff.zone("boots", {{100, -20}, {110, 0}}, R"({"sets": ["boots"]})");
        QCOMPARE(cliff.findings(), "");
    }

    void onlyAJumpThatCanBeCutPassesUnderSpikes() {
        for (const JumpRelease release : {JumpRelease::None, JumpRelease::Cut, JumpRelease::Stopped}) {
            PlayLevel hall = withLedge(plainJumper, 10);
            hall.terrain(TerrainKind::Deadly, {{0, -300}, {600, -80}});
            hall.player().jumpRelease = release;
            QCOMPARE(hall.findings(), release == JumpRelease::None ? "no-route" : "");
        }
    }

    void platformsAndLaddersLeadUpAndDown() {
        PlayLevel up = withLedge(plainJumper, 140);
        up.terrain(TerrainKind::OneWay, {{0, -70}, {300, -66}});
        QCOMPARE(up.findings(), "");
        std::swap(up.route().start, up.route().goal);
        QCOMPARE(up.findings(), "no-route");
        up.player().dropsThrough = true;
        QCOMPARE(up.findings(), "");
        PlayLevel climb = withLedge(plainJumper, 250);
        climb.terrain(TerrainKind::Ladder, {{280, -250}, {296, 0}});
        QCOMPARE(climb.findings(), "");
    }

    void itWalksUpASlopeAndSlidesDownASteepFace() {
        for (const double foot : {100.0, 250.0}) {
            PlayLevel hall = withLedge(plainJumper, 200);
            hall.add({.shape = Shape::triangle({foot, 0}, {300, -200}, {300, 0}), .terrain = TerrainKind::Solid});
            QCOMPARE(hall.findings(), foot == 100 ? "" : "no-route");
            play::Simulation game = gameOf(hall);
            const Vec2 miss = after(game, 300, {{1, 0}}) - (foot == 100 ? Vec2{594, -212} : Vec2{244, -12});
            QVERIFY(std::hypot(miss.x, miss.y) < 1e-4);
        }
    }

    void aZoneThatIsOnlyWatchedChangesNoMove() {
        PlayLevel hall(plainJumper);
        hall.add({.shape = Shape::triangle({100, 0}, {100, -200}, {170, 0}), .terrain = TerrainKind::Solid});
        hall.route().start = {110, -250};
        play::Simulation bare = gameOf(hall);
        hall.zone("mist", {{100, -120}, {200, -90}});
        play::Simulation watched = gameOf(hall);
        int entries = 0;
        for (int tick = 0; tick < 90; ++tick) {
            bare.tick({});
            watched.tick({});
            entries += static_cast<int>(
                std::ranges::count(watched.happenings(), play::Happening::Kind::Enter, &play::Happening::kind));
        }
        QVERIFY(watched.way() == bare.way());
        QCOMPARE(entries, 1);
    }

    void aBoxThatJustFitsGetsThrough() {
        for (const Player& player : {plainJumper, walkerFromAbove}) {
            for (const double lack : {0.0, 0.001}) {
                const QString expected = lack == 0 ? "" : "no-route";
                PlayLevel tunnel(player);
                tunnel.solid({{300, -300}, {400, -64.1 + lack}});
                tunnel.solid({{300, -40.1}, {400, 0}});
                QCOMPARE(tunnel.findings(), expected);
                PlayLevel shaft(player, false);
                shaft.solid({{0, 0}, {300.1, 60}});
                shaft.solid({{312.1 - lack, 0}, {600, 60}});
                shaft.solid({{0, 200}, {600, 220}});
                shaft.player().acceleration = 700;
                shaft.route().goal = {500, 190};
                QCOMPARE(shaft.findings(), expected);
            }
        }
    }

    void aPitIsATrapUnlessItKills() {
        PlayLevel hall(plainJumper, false);
        hall.solid({{0, 0}, {200, 200}});
        hall.solid({{260, 0}, {600, 200}});
        hall.route().mustFinish = true;
        QVERIFY(hall.answer()->problems.at(0).problem.message.ends_with("it falls out of the level."));
        hall.solid({{200, 110}, {260, 200}});
        QCOMPARE(hall.findings(), "softlock");
        QCOMPARE(hall.answer()->problems.at(0).problem.way->frames.back().at.y, 98);
        hall.terrain(TerrainKind::Deadly, {{200, 100}, {260, 110}});
        QCOMPARE(hall.findings(), "");
    }

    void aCheckpointOverSpikesIsFound() {
        PlayLevel hall = withPit(plainJumper, 60);
        hall.add({.id = "flag", .type = "Checkpoint", .shape = Shape::rect({{120, 100}, {140, 120}})});
        QCOMPARE(hall.findings(), "deadly-respawn flag");
        hall.route().mustFinish = true;
        QCOMPARE(hall.findings(), "deadly-respawn flag, softlock flag");
        hall.player().checkpoints = {"camp"};
        QCOMPARE(hall.findings(), "");
    }

    void anAnswerIsTheSameEachTimeAndReplays() {
        PlayLevel hall = withPit(play::playerPresets()[4].player, 250);
        const play::Way way = *hall.answer()->journey->claims.at(0).way;
        QCOMPARE(*hall.answer({.wantsPatches = true})->journey->claims.at(0).way, way);
        play::Simulation game = gameOf(hall);
        for (const play::HeldInput& held : play::readInputs(toJson(play::describe(way.inputs)), "inputs")) {
            after(game, static_cast<int>(held.ticks), held.input);
        }
        QCOMPARE(game.way(), way);
    }

    void aFixCarriesATriggerToTheWalls() {
        PlayLevel hall(plainJumper);
        hall.zone("wire", {{300, -30}, {310, 0}});
        hall.route().mustCross = {"wire"};
        const Problem problem = hall.answer()->problems.at(0).problem;
        Edit edit(hall.level);
        problem.fixes.at(0)->apply(edit, problem);
        edit.finish().applyTo(hall.level);
        QCOMPARE(hall.level.zones[problem.zones.front()].shape, Shape::rect(PlayLevel::pillarAt(300)));
        QCOMPARE(hall.findings(), "");
    }

    void whatCannotBePlayedIsNoPass() {
        PlayLevel hall(plainJumper);
        hall.route().start.y = 0;
        QCOMPARE(hall.findings(), "no-route");
        hall.add(
            {.id = "knot", .shape = Shape::polygon({{0, 0}, {9, 9}, {9, 0}, {0, 9}}), .terrain = TerrainKind::Solid});
        QCOMPARE(hall.findings(), "not-checked");
        hall.level.settings.rules.player.reset();
        QCOMPARE(hall.answer()->problems.at(0).problem.message,
                 "Route \"main\" could not be checked: the level has no player.");
    }
};

ZONESMITH_SUITE(JumpsTest)

} // namespace zonesmith::test

#include "jumps_test.moc"
