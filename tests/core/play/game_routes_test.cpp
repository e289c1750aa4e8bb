#include "../project/game_folder.h"
#include "command_line.h"
#include "folders.h"
#include "play_level.h"
#include "suites.h"
#include "zonesmith/project/renaming.h"

namespace zonesmith::test {

class GameRoutesTest : public QObject {
    Q_OBJECT

    /// The cave has the key to the shop's door, and the goal is in the shop.
    static void makeQuest(const GameFolder& folder) {
        folder.put("maps/hall.tmx",
                   roomWith({doorTo("cave", "mouth"), doorTo("shop", "mat", 7), spawnCalled("stairs")}));
        folder.put("maps/cave.tmx", roomWith({doorTo("hall", "stairs", 3), spawnCalled("mouth", 21, {7, 2})}));
        folder.put("maps/shop.tmx", roomWith({doorTo("hall", "stairs", 4), spawnCalled("mat", 22, {3, 6})}));
        folder.init();
        folder.editProject([](Project& project) { project.rules.player = Player{.width = 8, .height = 8}; });
        folder.editLevel("cave", [](Level& level) {
            level.zones.append({.id = "key",
                                .shape = Shape::circle({40, 90}, 4),
                                .logic = parseJson(R"({"sets": ["red"]})", "").members()});
        });
        folder.editLevel("hall", [](Level& level) {
            level.zones.append({.id = "gate",
                                .shape = Shape::rect({{100, 0}, {104, 128}}),
                                .terrain = TerrainKind::Solid,
                                .logic = parseJson(R"({"unless": ["red"]})", "").members()});
            level.settings.rules.routes = {{.id = "quest",
                                            .start = {60, 90},
                                            .goal = {130, 40},
                                            .isPlayers = true,
                                            .mustFinish = true,
                                            .mustCrossElsewhere = {{"cave", "key"}},
                                            .goalLevel = "shop"}};
        });
    }

    static std::shared_ptr<const AnsweredRoute> answerIn(Game game, const std::string& name, const Player& player,
                                                         const Route& route, double tickRate = 60) {
        const std::size_t number = game.project->findLevel(name).value();
        Level level = *game.levels[number].level;
        level.settings.rules.player = player;
        level.settings.rules.motion.tickRate = tickRate;
        level.settings.rules.routes = {route};
        game.levels[number].level = std::make_shared<const Level>(std::move(level));
        return checkPartOfGame(std::move(game), std::array{number}).routes.at(0);
    }

private Q_SLOTS:
    void replayLeavesADoorWhereItEnteredIt() {
        const GameFolder folder;
        makeQuest(folder);
        const CommandLine cli;
        cli.write("way.json",
                  toJson(play::describe(checkGame(folder.game()).routes.at(0)->journey->claims.at(0).way->inputs)));
        const Array events =
            cli.run({"replay", argumentFor(folder.path("game-zones/hall.zones")), "way.json", "--json"}).jsonLines();
        const auto first = [&](const char* kind) {
            return std::ranges::find_if(
                events, [&](const Value& one) { return one["event"] == Value(kind) && one["zone"] != Value("gate"); });
        };
        QVERIFY(first("enter") != events.end() && first("exit") != events.end());
        QCOMPARE((*first("exit"))["zone"].text(), (*first("enter"))["zone"].text());
        QCOMPARE(toJson((*first("exit"))["at"]), toJson((*first("enter"))["at"]));
    }

    void aRouteGoesThroughDoorsWithItsFlags() {
        const GameFolder folder;
        makeQuest(folder);
        const GameReport report = checkGame(folder.game());
        const AnsweredRoute& answer = *report.routes.at(0);
        QCOMPARE(answer.proved,
                 R"(The goal can be reached. Every way to it crosses "key" in "cave". The player can't get stuck.)");
        QCOMPARE(progressInWords(report.game, *answer.journey),
                 (std::vector<std::string>{"From the start: hall, cave", R"(With "red": shop)"}));

        folder.editLevel("cave", [](Level& level) {
            level.zones.append(
                {.id = "rubble", .shape = Shape::rect({{90, 0}, {94, 128}}), .terrain = TerrainKind::Solid});
        });
        QCOMPARE(folder.findings().filter("hall: no-route").size(), 1);
    }

    void anAnswerIsKeptUntilALevelOnItsWayChanges() {
        const GameFolder folder;
        makeQuest(folder);
        folder.editLevel("hall", [](Level& level) { level.settings.rules.routes.front().mustCrossElsewhere.clear(); });
        GameReport report = checkGame(folder.game());
        const auto first = report.routes.at(0);
        recheck(report, {});
        QCOMPARE(report.routes.at(0), first);
        folder.editLevel("cave", [](Level& level) { level.zones.put(*level.zones.find("key"), nullptr); });
        const std::size_t cave = *report.game.project->findLevel("cave");
        rereadLevel(report.game, cave);
        recheck(report, std::array{cave});
        QCOMPARE(report.routes.at(0)->problems.at(0).problem.code(), "no-route");
    }

    void aLevelThatCannotBeReadLeavesItUndecided() {
        const GameFolder folder;
        makeQuest(folder);
        writeFileAtomically(folder.levelFile("cave"), "{");
        QVERIFY(folder.findings().contains("hall: undecided"));
    }

    void renamingALevelCarriesItsRoutes() {
        const GameFolder folder;
        makeQuest(folder);
        for (const auto& [from, to] : {std::pair{"cave", "grotto"}, std::pair{"shop", "store"}}) {
            saveRename(planRename(folder.game(), std::array{Rename{.of = Rename::Of::Level, .from = from, .to = to}}));
        }
        const Route route = folder.level("hall").settings.rules.routes.at(0);
        QCOMPARE(route.goalLevel, "store");
        QCOMPARE(route.mustCrossElsewhere.at(0).level, "grotto");
        QVERIFY(checkGame(folder.game()).routes.at(0)->problems.empty());
    }

    void ldtksPlatformerHasALowTriggerJumpedAndATallOneProved() {
        const std::filesystem::path map =
            sharedDir() / "games/ldtk/app/extraFiles/samples/Typical_2D_platformer_example.ldtk";
        if (!exists(map)) {
            QSKIP("The map is not there.");
        }
        const GameFolder folder;
        QCOMPARE(folder.run({"import", argumentFor(map), "-o", "p.zones", "--guess"}).status, 0);
        Level level = readLevelFile(folder.path("p.zones"));
        level.zones.append({.id = "low", .shape = Shape::rect({{216, 192}, {224, 208}})});
        level.zones.append({.id = "tall", .shape = Shape::rect({{232, 80}, {240, 288}})});
        const Player player{.width = 12,
                            .height = 22,
                            .movement = Movement::Platformer,
                            .runSpeed = 120,
                            .fallSpeed = 500,
                            .jumpHeight = 56};
        const auto answer = answerIn(
            gameOfOneLevel(std::make_shared<const Level>(level), "p"), "p", player,
            {.id = "r", .start = {184, 197}, .goal = {504, 280}, .mustCross = {"low", "tall"}, .isPlayers = true});
        QCOMPARE(answer->problems.size(), 1U);
        QCOMPARE(answer->problems.front().problem.message,
                 R"(On route "r", the player can reach the goal without touching "low".)");
        QCOMPARE(answer->proved, R"(The goal can be reached. Every way to it crosses "tall".)");
    }

    void levelsSideBySideAreOneStage() {
        const std::filesystem::path map =
            sharedDir() / "games/ldtk/app/extraFiles/samples/WorldMap_GridVania_layout.ldtk";
        if (!exists(map)) {
            QSKIP("The map is not there.");
        }
        const GameFolder folder;
        create_directories(folder.path("maps"));
        copy_file(map, folder.path("maps/world.ldtk"));
        const Game game = makeGame(folder.path("maps"), folder.projectFile()).game;
        const std::size_t first = game.project->findLevel("Entrance").value();
        std::optional<Vec2> start;
        forEachItem(*game.levels[first].level, [&](Slot slot, const auto& item) {
            start =
                item.type == "Player" ? arrivalAt(*game.levels[first].level, refTo(slot, item)) - Vec2{0, 8} : start;
        });
        const auto answer = answerIn(game, "Entrance", {.width = 8, .height = 8},
                                     {.id = "r", .start = start.value(), .goal = *start, .isPlayers = true});
        QVERIFY2(answer->journey->levels.size() > 5, qPrintable(QString::number(answer->journey->levels.size())));
    }
};

ZONESMITH_SUITE(GameRoutesTest)

} // namespace zonesmith::test

#include "game_routes_test.moc"
