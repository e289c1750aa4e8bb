#pragma once

#include "zonesmith/maps/map_picture.h"
#include "zonesmith/maps/map_tiles.h"
#include "zonesmith/model/level.h"

namespace zonesmith {

/// An open polyline, or an LDtk path.
struct MapPath {
    std::string name;
    std::vector<Vec2> points;
};

/// An object or an entity, before rules say what it becomes.
struct MapThing {
    Zone zone; ///< Its values. The shape is its area or its sprite's box, and for a line the points as an outline.
    ObjectForm form = ObjectForm::Area;
    std::string kind; ///< As in a layer's `counts`.
    Role usualRole = Role::Zone;
    Vec2 at;            ///< Where it lies as a marker.
    Outlines collision; ///< Of a tile object's tile.
    bool visible = true;
    bool isDrawn = false; ///< The picture shows it whatever it becomes.
    /// The LDtk field that it comes from. If it has the id of the entity before it, it stands for that entity.
    std::string field;
};

/// What one layer of a map offers, in level pixels.
///
/// Each zone and probe has an `id` from `idForMapObject`, and references hold such ids. Zones come unrounded, with
/// `layer` set; `split` and `origin` are left to the import.
struct MapLayer {
    std::string key; ///< Unique in the map, and the same after the map is edited.
    std::string name;
    bool visible = true;
    bool byDefault = true; ///< False for the cells of an IntGrid value, which become zones only on request.
    std::vector<Zone> zones;
    std::vector<Probe> probes;
    std::vector<MapPath> paths;
    /// How many of each kind of object it has, in the singular: "rectangle", "tile object". All are counted.
    std::map<std::string, std::size_t> counts;
    /// The ids of objects whose template is missing. What an earlier import made of them stays as it is.
    std::vector<std::string> unresolved;
    /// The same for tile objects whose tileset is missing, which are still things.
    std::vector<std::string> lackingTiles;
    /// The ids of all its Tiled objects, whether they become zones, probes or neither.
    std::vector<std::string> objects;
    std::string keyWithoutId; ///< The key that it had in a Tiled map from before layers had ids.
    /// What the zones, probes and paths are made of. The cells of an IntGrid value are zones from the start.
    std::vector<MapThing> things;
    std::string ownName; ///< Without what `name` adds to tell it from others: its groups, or its floor.
    int floor = 0;
};

struct MapWarning {
    std::string message;           ///< Names the file, the place and the cause.
    std::filesystem::path missing; ///< The file to relocate, if that is the cause.
};

/// An LDtk level or world to choose.
struct Submap {
    std::string key;
    std::string name;
    bool isWorld = false;
    // Of a level.
    std::string identifier = {}; ///< Without its world's name.
    Vec2 at = {};
    int floor = 0;
    bool isInRow = false; ///< Its world only lists its levels, and stores no places.
};

struct Map {
    std::vector<MapLayer> layers; ///< The top one first.
    std::vector<ZoneType> types;  ///< Its classes or entities. Every property that is a reference has a field here.
    MapPicture picture;
    Vec2 tileSize{16, 16};
    std::vector<Submap> submaps;
    std::vector<std::filesystem::path> files; ///< Every file that was read, the map's own included.
    std::vector<MapWarning> warnings;
    std::vector<MapFrame> frames;
    std::vector<TileLayer> tileLayers;              ///< The top one first. An LDtk level has its own.
    std::map<int, std::vector<Shape>> areasByFloor; ///< What lies within the map's edge.
    bool lacksTiles = false; ///< A tileset is missing, and with it the classes, properties and shapes of its tiles.
    MapFacts facts;
    Edition edition = Edition::Present;
    std::optional<Vec2> isometricTop = {}; ///< Of an isometric map: the top corner of column 0 in row 0.
};

/// Whether what lies on `ownFloor` counts on `floor`. In a map with one floor all does, whatever is asked.
[[nodiscard]] bool isOnFloor(const Map& map, int ownFloor, int floor);

/// Whether a missing template or LDtk level file hides some of the map's objects.
[[nodiscard]] bool lacksObjects(const Map& map);

/// Tiled or LDtk, told by content. Reads every layer, whatever `source.layers` says. Throws FileError.
///
/// The first edition reads a map as 0.1 did, to tell whether it has changed since an import by that version.
[[nodiscard]] Map readMap(const MapSource& source, Edition edition = Edition::Present);

// For readers.

[[nodiscard]] Map readTiledMap(const MapSource& source, std::string_view text, Edition edition);
[[nodiscard]] Map readLdtkProject(const MapSource& source, const Value& root, Edition edition);

/// Short and random-looking, but always the same for one object, so that an import is repeatable.
[[nodiscard]] std::string idForMapObject(std::string_view objectKey);
/// For the second and later objects that would have one id.
[[nodiscard]] std::string idOfRepeat(std::string_view id, std::size_t use);
/// Where to find `file`, which the map names.
[[nodiscard]] std::filesystem::path relocated(const MapSource& source, const std::filesystem::path& file);
/// A convex outline within 0.5% of the area of a `size` box with elliptical corners of `radii`, from the origin.
[[nodiscard]] Ring roundedBox(Vec2 size, Vec2 radii);

} // namespace zonesmith
