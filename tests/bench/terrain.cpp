// Deriving a large map's terrain, beside reading that map.

#include "zonesmith/maps/terrain.h"
#include "tables.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/random_id.h"

#include <random>

namespace zonesmith::bench {
namespace {

/// 2,000 x 2,000 tiles, of which a random 30% are walls and 10% slopes: far more outline than a real map has.
class NoisyMap {
public:
    NoisyMap() {
        std::string text = R"(<map width="2000" height="2000" tilewidth="16" tileheight="16">
            <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><tile id="1"><objectgroup>
            <object><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile></tileset>
            <layer name="walls" width="2000" height="2000"><data encoding="csv">)";
        std::mt19937 random(1);
        for (int cell = 0; cell < 2000 * 2000; ++cell) {
            text += {"0000001112"[random() % 10], ','};
        }
        text.pop_back();
        writeFileAtomically(source.file, text + "</data></layer></map>");
        map = readMap(source);
    }
    NoisyMap(const NoisyMap&) = delete;
    NoisyMap& operator=(const NoisyMap&) = delete;
    ~NoisyMap() {
        std::error_code ignored;
        remove(source.file, ignored);
    }

    MapSource source{.file = std::filesystem::temp_directory_path() / (randomId() + ".tmx")};
    Map map;
};

void defineTerrain() {
    const auto measureOnMap = [](const std::string& name, const std::function<void(const NoisyMap&)>& work) {
        measure(name, [work](benchmark::State& state) {
            static const NoisyMap noisy;
            while (state.KeepRunning()) {
                work(noisy);
            }
            state.SetItemsProcessed(state.iterations());
        });
    };
    const MapRules rules{.tiles = {{.terrain = TerrainKind::Solid}, {.terrain = TerrainKind::Solid, .byShapes = true}}};
    const std::string table = "2,000 x 2,000 tiles";
    const auto addRow = [&](const std::string& row, const std::function<void(const NoisyMap&)>& work) {
        measureOnMap("terrain/" + row, work);
        showMilliseconds({table, row, "Time"}, "terrain/" + row);
        showRatio({table, row, "Over reading"}, "terrain/" + row, "terrain/read");
    };
    addRow("read", [](const NoisyMap& noisy) { benchmark::DoNotOptimize(readMap(noisy.source)); });
    addRow("derive", [rules](const NoisyMap& noisy) { benchmark::DoNotOptimize(Terrain(noisy.map, rules)); });
    addRow("derive and measure", [rules](const NoisyMap& noisy) {
        benchmark::DoNotOptimize(Terrain(noisy.map, rules).areaOf(TerrainKind::Solid));
    });
    addRow("derive and outline all", [rules](const NoisyMap& noisy) {
        const Terrain terrain(noisy.map, rules);
        benchmark::DoNotOptimize(terrain.piecesIn(terrain.bounds(), TerrainKind::Solid));
    });
}

const bool terrainAdded = addSuite(defineTerrain);

} // namespace
} // namespace zonesmith::bench
