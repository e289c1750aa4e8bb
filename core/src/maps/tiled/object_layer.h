#pragma once

#include "grid.h"
#include "templates.h"

namespace zonesmith::tiled {

/// Sorts a map's objects into zones, probes, paths and parts of the picture.
class ObjectReader {
public:
    ObjectReader(LinkedFiles& files, const Grid& grid, const Tilesets& tilesets);

    /// Fills `layer`, which has its key and name, and `picture`. `offset` includes that of the groups.
    void readLayer(const Value& node, Vec2 offset, MapLayer& layer, PictureLayer& picture);
    [[nodiscard]] std::vector<ZoneType> types() const { return properties_.types(); }

private:
    struct Target;

    void read(const Value& node, Target& target);
    void readPoints(const MapObject& object, Target& target);
    void readBox(const MapObject& object, Target& target);
    void addZone(const MapObject& object, Shape shape, Target& target);
    void addProbe(const MapObject& object, Vec2 at, Target& target);
    void addTile(const MapObject& object, Target& target);
    void addText(const MapObject& object, Target& target) const;
    [[nodiscard]] Ring placed(const MapObject& object, Ring local, const Target& target);
    [[nodiscard]] std::string newId(const MapObject& object, const Target& target);

    LinkedFiles* files_;
    const Grid* grid_;
    const Tilesets* tilesets_;
    Templates templates_;
    Properties properties_;
    std::map<std::string, std::size_t> usesOfId_;
    std::size_t objects_ = 0;
    std::size_t vertices_ = 0;
};

} // namespace zonesmith::tiled
