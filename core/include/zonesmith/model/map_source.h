#pragma once

#include "zonesmith/base/box.h"
#include "zonesmith/base/value.h"
#include "zonesmith/model/map_rules.h"

#include <filesystem>
#include <map>

namespace zonesmith {

/// A layer of the map at the last import.
struct SeenLayer {
    std::string key;
    std::string name;
    std::string into; ///< The level's layer that takes its objects. It follows a rename made here.

    bool operator==(const SeenLayer&) const = default;
};

/// An object that has been imported. If the level holds nothing of it, it was deleted here.
struct SeenObject {
    std::string id;
    std::string print; ///< Knows it again under another id.

    bool operator==(const SeenObject&) const = default;
};

/// A class or entity of the map at the last import.
struct SeenType {
    std::string name;
    std::string into; ///< The level's type that its objects get. It follows a rename made here.
    Object fields;    ///< A fingerprint of each.

    bool operator==(const SeenType&) const = default;
};

/// A patch of tiles that occurs once in a map, and so shows where the map's content has gone.
struct Landmark {
    std::string print;
    Vec2 at;

    bool operator==(const Landmark&) const = default;
};

/// What moves as one piece: a Tiled map, or an LDtk level.
struct MapFrame {
    std::string key; ///< Empty for a Tiled map.
    Box box;
    std::vector<Landmark> landmarks;
    Vec2 drift; ///< How far imports have moved its content in all, so that a merge can move the other side's work.

    bool operator==(const MapFrame&) const = default;
};

/// What a map, one of its layers or one of its LDtk levels says of itself.
struct MapFact {
    std::string key; ///< As for a SeenLayer or a MapFrame. Empty for a layer that has no objects to give.
    std::string name;
    std::string type;
    int floor = 0;
    Object properties;

    bool operator==(const MapFact&) const = default;
};

/// They belong to the map. The level holds them so that an export needs no map.
struct MapFacts {
    MapFact map;
    std::vector<MapFact> layers; ///< Only those with a class, properties or a floor.
    std::vector<MapFact> levels;

    bool operator==(const MapFacts&) const = default;
};

/// Where a map's cells lie, for doors that count in tiles.
struct CellGrid {
    Vec2 first; ///< The centre of column 0 in row 0.
    Vec2 across;
    Vec2 down;
    Vec2 stagger; ///< What odd rows move by, or odd columns if it is up or down.

    bool operator==(const CellGrid&) const = default;
};

/// How much of a map an import takes. The first left out the classes and properties of points, among other things.
enum class Edition : std::uint8_t { First = 1, Present };

/// What the map was like at the last import, to tell its changes from those made here.
struct MapMemory {
    std::vector<SeenLayer> layers; ///< Chosen or not.
    std::vector<SeenType> types;
    std::vector<MapFrame> frames;
    std::vector<SeenObject> objects;
    Object unknown;
    MapFacts facts = {};
    Edition edition = Edition::First;
    std::optional<CellGrid> grid = {}; ///< Only in a level of a project.

    bool operator==(const MapMemory&) const = default;
};

/// The Tiled map or LDtk project that a level lies over, and what was taken from it.
struct MapSource {
    std::filesystem::path file;
    std::string part;                ///< The key of an LDtk level or world. Empty for the first world.
    std::vector<std::string> layers; ///< The keys of the layers that became zones.
    /// Where tilesets, templates and images are now, by where the map says that they are.
    std::map<std::filesystem::path, std::filesystem::path> relocations;
    double opacity = 1;
    Object unknown;
    MapMemory seen;
    /// Without them, areas are zones, points are markers, and the map gives no terrain, not even its edge.
    std::optional<MapRules> rules = {};
    bool startsAtOrigin = false; ///< An LDtk level is in its own coordinates, and not in those of its world.

    bool operator==(const MapSource&) const = default;
};

} // namespace zonesmith
