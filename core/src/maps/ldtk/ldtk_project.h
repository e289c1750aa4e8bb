#pragma once

#include "zonesmith/maps/map.h"

#include <set>

namespace zonesmith::ldtk {

/// A whole number as text, for a key.
[[nodiscard]] std::string keyOf(const Value& number);
/// `[x, y]`, or zero.
[[nodiscard]] Vec2 pairOf(const Value& pair);
/// 0xAARRGGBB, from "#rrggbb". Grey from anything else.
[[nodiscard]] std::uint32_t colorOf(const Value& text, double opacity = 1);

/// A place in a project or level file, for messages.
struct Place {
    std::filesystem::path file;
    std::string words;

    [[nodiscard]] Place inside(std::string_view kind, const Value& name) const;
    [[noreturn]] void refuse(std::string_view cause) const;
    /// `object[key]`, refused unless it is a number from `least` to the coordinate limit.
    [[nodiscard]] double size(const Value& object, std::string_view key, int least = 0) const;
    void checkWithinLimits(const Box& box) const;
};

/// One layer of one level.
struct LayerInstance {
    const Value& json;
    const Value& definition;
    Place place;
    std::string key; ///< Unique in the project.
    Vec2 origin;     ///< In the world, offsets included.
    double gridSize = 0;
    int floor = 0;

    [[nodiscard]] Vec2 centerOfCell(Vec2 cell) const { return origin + (cell + Vec2{0.5, 0.5}) * gridSize; }
};

/// A project's definitions, and the map that is being made of it.
class Project {
public:
    Project(const MapSource& source, const Value& root);

    Map map;

    /// The entry of `defs[list]` with this uid, or a null value.
    [[nodiscard]] const Value& definition(const std::string& list, const Value& uid) const;

    /// Where a file that the project names is now. None, and a warning, when it is missing.
    std::optional<std::filesystem::path> locate(const std::string& relativePath, std::string_view role,
                                                const Place& place);
    /// Its index in the picture. An empty path gives the placeholder.
    std::uint32_t image(const std::string& relativePath, const Place& place);
    /// Once for each `cause`.
    void warn(const Place& place, const std::string& cause, const std::filesystem::path& missing = {});

    /// The levels of a floor share one layer for each key. It is added on first use.
    MapLayer& layer(const std::string& key, const std::string& name, int floor);
    /// The floor whose layers have plain keys and names. Without one, all floors share them.
    std::optional<int> mainFloor;

    /// Counts cells about to be traced, and refuses a project that would take minutes.
    void spendCells(std::size_t cells, const Place& place);

private:
    [[nodiscard]] std::filesystem::path pathOf(const std::string& relativePath) const;

    const MapSource* source_;
    std::map<std::pair<std::string, double>, const Value*> definitions_;
    std::map<std::string, std::uint32_t> images_;
    std::map<std::string, std::size_t> layers_;
    std::set<std::string> warned_;
    std::size_t tracedCells_ = 0;
};

} // namespace zonesmith::ldtk
