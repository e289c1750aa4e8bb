#include "tables.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/random_id.h"
#include "zonesmith/checks/game_checks.h"
#include "zonesmith/maps/map.h"
#include "zonesmith/maps/submaps.h"
#include "zonesmith/project/game_import.h"
#include "zonesmith/project/parallel.h"

#include <map>
#include <random>

// Making and checking a whole game, beside only reading its maps on all cores.
namespace zonesmith::bench {
namespace {

/// 48 x 36 tiles on three layers, with four doors, their spawns, and a dozen other zones. The maps form a grid.
std::string generatedMap(int number, int count) {
    constexpr int columns = 48;
    constexpr int rows = 36;
    std::mt19937 random(static_cast<unsigned>(number));
    const auto text = [](auto value) { return std::to_string(value); };
    std::string xml = R"(<map orientation="orthogonal" width="48" height="36" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="land" tilewidth="16" tileheight="16" tilecount="64" columns="8"/>)";
    for (const std::string layer : {"Ground", "Decoration", "Collision"}) {
        xml += "<layer name='" + layer + "' width='48' height='36'><data encoding='csv'>";
        for (int cell = 0; cell < columns * rows; ++cell) {
            const bool isWall = cell < columns || cell % columns == 0 || (cell >= 20 * columns && random() % 4 == 0);
            xml += text(layer == "Collision"                     ? (isWall ? 1 : 0)
                        : layer == "Ground" || random() % 8 == 0 ? 1 + random() % 64
                                                                 : 0) +
                   ',';
        }
        xml.replace(xml.size() - 1, 1, "</data></layer>");
    }
    xml += "<objectgroup id='9' name='Things'>";
    int id = 0;
    const auto object = [&](const std::string& rest, int x, int y) {
        xml +=
            "<object id='" + text(++id) + "' x='" + text(16 * x) + "' y='" + text(16 * y) + "' " + rest + "</object>";
    };
    for (int side = 0; const int step : {1, count - 1, 10, count - 10}) {
        object("type='door' width='16' height='16'><properties><property name='map' value='room" +
                   text((number + step) % count) + "'/><property name='spawn' value='side" + text(side ^ 1) +
                   "'/></properties>",
               4 + 8 * side, 2);
        object("type='spawn' name='side" + text(side) + "'><point/>", 4 + 8 * side, 5);
        ++side;
    }
    for (int zone = 0; zone < 12; ++zone) {
        object("type='trap' width='32' height='48'><properties><property name='damage' type='int' value='" +
                   text(1 + random() % 9) + "'/></properties>",
               2 + 3 * zone, 8 + static_cast<int>(random() % 8));
    }
    return xml + "</objectgroup></map>";
}

class BenchGame {
public:
    /// Generates `count` maps, or with 0 takes Tuxemon's.
    explicit BenchGame(int count)
        : maps_(count > 0 ? home_ / "maps" : std::filesystem::path(SHARED_DIR) / "games/Tuxemon") {
        create_directories(home_ / "maps");
        for (int number = 0; number < count; ++number) {
            writeFileAtomically(maps_ / ("room" + std::to_string(number) + ".tmx"), generatedMap(number, count));
        }
        init("game");
        report_ = check();
    }
    BenchGame(const BenchGame&) = delete;
    BenchGame& operator=(const BenchGame&) = delete;
    ~BenchGame() {
        std::error_code ignored;
        remove_all(home_, ignored);
    }

    void parse() const {
        const KeptMapFiles asACheckHas;
        const std::vector<ProjectLevel>& levels = report_.game.project->levels;
        forEachInParallel(levels.size(),
                          [&](std::size_t i) { benchmark::DoNotOptimize(readMap({.file = levels[i].map})); });
    }

    void init(const std::string& name) const { saveImport(makeGame(maps_, home_ / name / "game.zoneproject")); }
    [[nodiscard]] Project list() const { return readProjectFile(home_ / "game/game.zoneproject"); }
    [[nodiscard]] GameReport check() const { return checkGame(readGame(list())); }

    /// As the editor does after a map is saved. It keeps the last report for its views meanwhile.
    void recheckOne() {
        GameReport next = report_;
        turn_ = (turn_ + 7) % next.levels.size();
        rereadLevel(next.game, turn_);
        recheck(next, std::array{turn_});
        benchmark::DoNotOptimize(next);
    }

private:
    std::filesystem::path home_ = std::filesystem::temp_directory_path() / randomId();
    std::filesystem::path maps_;
    GameReport report_;
    std::size_t turn_ = 0;
};

void defineGames() {
    for (const int count : {100, 1000, 0}) {
        if (count == 0 && !exists(std::filesystem::path(SHARED_DIR) / "games/Tuxemon")) {
            continue;
        }
        const std::string row = count > 0 ? std::to_string(count) + " maps" : "Tuxemon";
        const std::string name = "games/" + row + '/';
        const auto measureOnGame = [&](const std::string& step, const std::function<void(BenchGame&)>& work) {
            measure(name + step, [=](benchmark::State& state) {
                static std::map<int, BenchGame> games;
                BenchGame& game = games.try_emplace(count, count).first->second;
                while (state.KeepRunning()) {
                    work(game);
                }
                state.SetItemsProcessed(state.iterations());
            })->UseRealTime();
        };
        measureOnGame("parse", [](const BenchGame& game) { game.parse(); });
        measureOnGame("init", [](const BenchGame& game) { game.init(randomId()); });
        measureOnGame("check", [](const BenchGame& game) { benchmark::DoNotOptimize(game.check()); });
        measureOnGame("list", [](const BenchGame& game) { benchmark::DoNotOptimize(game.list()); });
        measureOnGame("recheck", [](BenchGame& game) { game.recheckOne(); });
        const std::string table = "Whole games";
        showMilliseconds({table, row, "Parsing"}, name + "parse");
        showRatio({table, row, "init over parsing"}, name + "init", name + "parse");
        showRatio({table, row, "check over parsing"}, name + "check", name + "parse");
        showRatio({table, row, "check over listing"}, name + "check", name + "list");
        showRatio({table, row, "check over recheck"}, name + "check", name + "recheck");
    }
    for (const std::string step : {"parse", "init", "check"}) {
        showRatio({"Ten times the maps", step, "Cost"}, "games/1000 maps/" + step, "games/100 maps/" + step);
    }
}

const bool gamesAdded = addSuite(defineGames);

} // namespace
} // namespace zonesmith::bench
