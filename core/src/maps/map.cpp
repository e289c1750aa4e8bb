#include "zonesmith/maps/map.h"

#include "mend_outlines.h"
#include "zonesmith/base/files.h"
#include "zonesmith/base/json.h"
#include "zonesmith/base/overload.h"
#include "zonesmith/base/paths.h"
#include "zonesmith/geometry/angles.h"
#include "zonesmith/maps/roles.h"
#include "zonesmith/maps/submaps.h"

#include <numbers>

namespace zonesmith {
namespace {

class ListedCutouts : public CutoutSource {
public:
    explicit ListedCutouts(std::vector<Cutout> cutouts) : cutouts_(std::move(cutouts)) {
        for (const Cutout& cutout : cutouts_) {
            bounds_.include(cutout.source.isEmpty() ? Box{} : placeOf(cutout));
        }
    }

    void forEachIn(const Box& area, const std::function<void(const Cutout&)>& visit) const override {
        for (const Cutout& cutout : cutouts_) {
            if (cutout.source.isEmpty() || placeOf(cutout).intersects(area)) {
                visit(cutout);
            }
        }
    }

    [[nodiscard]] Box bounds() const override { return bounds_; }

private:
    static Box placeOf(const Cutout& cutout) {
        Box place = Box::spanning(cutout.origin, cutout.origin + cutout.across + cutout.down);
        place.include(Box::spanning(cutout.origin + cutout.across, cutout.origin + cutout.down));
        return place;
    }

    std::vector<Cutout> cutouts_;
    Box bounds_;
};

/// Null when the text is no LDtk project.
Value ldtkProjectIn(const std::string& text, const std::filesystem::path& file) {
    if (lowerCaseSuffix(file) == ".ldtkl") {
        throw FileError(file, "", "this is one level of an LDtk project; open the project's .ldtk file");
    }
    if (lowerCaseSuffix(file) == ".ldtk") {
        if (Value root = parseJson(text, file); !root.isNull()) {
            return root;
        }
    }
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    // Only LDtk writes this key, so a Tiled map, which can be huge, is seldom parsed twice.
    if (start != std::string::npos && text[start] == '{' && text.find("\"jsonVersion\"") != std::string::npos) {
        if (Value root = parseJson(text, file); !root["jsonVersion"].isNull()) {
            return root;
        }
    }
    return {};
}

std::shared_ptr<const Value> keptProjectIn(const std::filesystem::path& file) {
    return KeptMapFiles::valueOf(file, [file] { return ldtkProjectIn(readTextFile(file), file); });
}

Map readEitherFormat(const MapSource& source, Edition edition) {
    if (!source.part.empty()) {
        if (const std::shared_ptr<const Value> project = keptProjectIn(source.file); !project->isNull()) {
            return readLdtkProject(source, *project, edition);
        }
    }
    const std::string text = readTextFile(source.file);
    const Value project = ldtkProjectIn(text, source.file);
    return project.isNull() ? readTiledMap(source, text, edition) : readLdtkProject(source, project, edition);
}

} // namespace

std::shared_ptr<const CutoutSource> listedCutouts(std::vector<Cutout> cutouts) {
    return std::make_shared<ListedCutouts>(std::move(cutouts));
}

Map readMap(const MapSource& source, Edition edition) {
    return refusingOverload(source.file, [&] {
        Map map = readEitherFormat(source, edition);
        if (edition != Edition::First) {
            std::ranges::for_each(map.layers, mendOutlines);
        }
        const MapRules rules = source.rules.value_or(MapRules());
        sortThings(map, rules);
        drawPaths(map, rules);
        return map;
    });
}

std::vector<Submap> readSubmaps(const std::filesystem::path& file) {
    const std::shared_ptr<const Value> project = keptProjectIn(file);
    return project->isNull() ? std::vector<Submap>{} : submapsOfLdtkProject(file, *project);
}

std::string idForMapObject(std::string_view objectKey) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char letter : objectKey) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
        hash ^= hash >> 29;
    }
    constexpr std::string_view digits = "abcdefghijkmnpqrstuvwxyz23456789";
    std::string id(10, ' ');
    for (char& digit : id) {
        digit = digits[hash % digits.size()];
        hash /= digits.size();
    }
    return id;
}

std::string idOfRepeat(std::string_view id, std::size_t use) {
    return idForMapObject(std::string(id) + '#' + std::to_string(use));
}

bool isOnFloor(const Map& map, int ownFloor, int floor) { return map.areasByFloor.size() <= 1 || ownFloor == floor; }

bool lacksObjects(const Map& map) {
    return std::ranges::any_of(map.layers, [](const MapLayer& layer) { return !layer.unresolved.empty(); }) ||
           std::ranges::any_of(map.warnings,
                               [](const MapWarning& one) { return lowerCaseSuffix(one.missing) == ".ldtkl"; });
}

std::filesystem::path relocated(const MapSource& source, const std::filesystem::path& file) {
    const auto moved = source.relocations.find(normalPath(file));
    return moved == source.relocations.end() ? file : moved->second;
}

Ring roundedBox(Vec2 size, Vec2 radii) {
    // With 40 sides an inscribed polygon lacks 0.41% of an ellipse's area.
    constexpr int stepsPerCorner = 10;
    Ring ring;
    for (const Vec2 side : {Vec2{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
        const Vec2 center{side.x > 0 ? size.x - radii.x : radii.x, side.y > 0 ? size.y - radii.y : radii.y};
        for (int step = 0; step <= stepsPerCorner; ++step) {
            const int turn = side.x == side.y ? step : stepsPerCorner - step;
            const auto sine = [](int steps) { return directionAt(std::numbers::pi / 2 * steps / stepsPerCorner).y; };
            const Vec2 vertex =
                center + Vec2{side.x * radii.x * sine(stepsPerCorner - turn), side.y * radii.y * sine(turn)};
            if (ring.empty() || (vertex != ring.back() && vertex != ring.front())) {
                ring.push_back(vertex);
            }
        }
    }
    return ring;
}

} // namespace zonesmith
