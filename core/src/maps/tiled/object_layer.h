#pragma once

#include "grid.h"
#include "templates.h"

namespace zonesmith::tiled {

/// Makes things and parts of the picture of a map's objects.
class ObjectReader {
public:
    ObjectReader(LinkedFiles& files, const Grid& grid, const Tilesets& tilesets, Properties& properties);

    /// Fills `layer`, which has its key and name, and `picture`. `offset` includes that of the groups.
    void readLayer(const Value& node, Vec2 offset, MapLayer& layer, PictureLayer& picture);

private:
    struct Target;

    void read(const Value& node, Target& target);
    void readPoints(const MapObject& object, Target& target);
    void readBox(const MapObject& object, Target& target);
    MapThing& addThing(const MapObject& object, MapThing thing, Target& target);
    void addArea(const MapObject& object, std::string kind, Shape shape, Target& target);
    void addLine(const MapObject& object, std::string kind, Ring local, Target& target);
    void addPoint(const MapObject& object, Vec2 local, Target& target);
    void addTile(const MapObject& object, Target& target);
    void addSprite(MapObject object, Vec2 origin, Target& target);
    [[nodiscard]] Cutout cutoutOf(const MapObject& object, const TileLook& look, Vec2 origin) const;
    void addText(const MapObject& object, Target& target) const;
    [[nodiscard]] Ring placed(const MapObject& object, Ring local, const Target& target);
    [[nodiscard]] std::string newId(const MapObject& object, ObjectForm form, const Target& target);

    LinkedFiles* files_;
    const Grid* grid_;
    const Tilesets* tilesets_;
    Templates templates_;
    Properties* properties_;
    std::map<std::string, std::size_t> usesOfId_;
    std::size_t objects_ = 0;
    std::size_t vertices_ = 0;
};

} // namespace zonesmith::tiled
