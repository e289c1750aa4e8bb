#include "ldtk_cutouts.h"
#include "ldtk_fields.h"
#include "ldtk_layers.h"
#include "zonesmith/base/limits.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/model/map_facts.h"

namespace zonesmith::ldtk {
namespace {

/// Reads one entity. It gives a thing, and one more for each area or path that a field shows.
class EntityReader {
public:
    EntityReader(Project& project, const LayerInstance& layer, const Value& entity, std::size_t number)
        : project_(project), layer_(layer), entity_(entity),
          definition_(project.definition("entities", entity["defUid"])),
          place_(layer.place.inside("entity", entity["__identifier"])), key_(entity["iid"].text()) {
        if (key_.empty()) {
            key_ = layer.key + '/' + std::to_string(number);
        }
        // Before 0.5 it was two keys.
        const Array px = entity["px"].isNull() ? Array{entity["x"], entity["y"]} : entity["px"].items();
        if (px.size() != 2 || !px[0].isNumber() || !px[1].isNumber()) {
            place_.refuse("\"px\" must be two numbers");
        }
        if (definition_.isNull()) {
            project.warn(place_, "\"" + entity["__identifier"].text() + "\" has no definition, so it becomes a marker");
        }
        inLayer_ = pairOf(px);
        at_ = layer.origin + inLayer_;
        pivot_ = entity["__pivot"].isNull() ? Vec2{definition_["pivotX"].number(), definition_["pivotY"].number()}
                                            : pairOf(entity["__pivot"]);
        const Vec2 size{side("width"), side("height")};
        const Vec2 corner = at_ - Vec2{pivot_.x * size.x, pivot_.y * size.y};
        box_ = {corner, corner + size};
        place_.checkWithinLimits(box_);
        place_.checkWithinLimits({at_, at_});
    }

    void read(MapLayer& into, PictureLayer& picture, std::vector<Cutout>& cutouts) {
        const bool resizable = definition_["resizableX"].boolean() || definition_["resizableY"].boolean();
        const bool hasArea = box_.width() > 0 && box_.height() > 0;
        const std::size_t own = into.things.size();
        if (resizable && hasArea) {
            addArea(into, "resizable entity", ObjectForm::Area, ownShape(), "");
        } else {
            into.things.push_back({.zone = zoneOf(hasArea ? ownShape() : Shape::circle(at_, 0), ""),
                                   .form = hasArea ? ObjectForm::Sprite : ObjectForm::Point,
                                   .usualRole = Role::Marker,
                                   .at = at_,
                                   .isDrawn = true});
        }
        for (const Value& field : entity_["fieldInstances"].items()) {
            readField(into, picture, field);
        }
        if (!hasZone_) {
            ++into.counts[into.things[own].kind = "point entity"];
        }
        const std::vector<Cutout> tiles = cutoutsOfEntity(project_, entity_, box_, pivot_, place_);
        cutouts.insert(cutouts.end(), tiles.begin(), tiles.end());
        if (tiles.empty() && !resizable) {
            drawMarker(picture);
        }
    }

private:
    /// Old files have sizes only in the definition.
    [[nodiscard]] double side(std::string_view key) const {
        const Value& holder = entity_[key].isNull() ? definition_ : entity_;
        return holder.isNull() ? 0 : place_.size(holder, key);
    }

    [[nodiscard]] std::string name() const {
        for (const Value& field : entity_["fieldInstances"].items()) {
            const std::string& identifier = field["__identifier"].text();
            if ((identifier == "name" || identifier == "Name") && !field["__value"].text().empty()) {
                return field["__value"].text();
            }
        }
        return entity_["__identifier"].text();
    }

    [[nodiscard]] bool isRound() const { return definition_["renderMode"].text() == "Ellipse"; }

    [[nodiscard]] Ring ellipse() const {
        const Vec2 size = box_.max - box_.min;
        Ring ring = roundedBox(size, size / 2);
        for (Vec2& vertex : ring) {
            vertex = vertex + box_.min;
        }
        return ring;
    }

    [[nodiscard]] Shape ownShape() const {
        if (!isRound()) {
            return Shape::rect(box_);
        }
        return side("width") == side("height") ? Shape::circle(box_.center(), side("width") / 2)
                                               : Shape::polygon(ellipse());
    }

    /// Paths start here: the middle of the box on an axis that resizes, else of the entity's cell.
    [[nodiscard]] Vec2 pathStart() const {
        const Vec2 exact = inLayer_ / layer_.gridSize;
        const Vec2 cell = layer_.centerOfCell(
            entity_["__grid"].isNull() ? Vec2{std::floor(exact.x), std::floor(exact.y)} : pairOf(entity_["__grid"]));
        place_.checkWithinLimits({cell, cell});
        return {definition_["resizableX"].boolean() ? box_.center().x : cell.x,
                definition_["resizableY"].boolean() ? box_.center().y : cell.y};
    }

    /// The start, then the field's points without repeats.
    [[nodiscard]] std::vector<Vec2> pathThrough(const Value& value) const {
        std::vector<Vec2> points{pathStart()};
        const auto add = [&](const Value& point) {
            if (point["cx"].isNumber() && placeOfPoint(point, layer_) != points.back()) {
                points.push_back(placeOfPoint(point, layer_));
            }
        };
        add(value);
        std::ranges::for_each(value.items(), add);
        if (points.size() > maxZoneVertices) {
            place_.refuse("a path has more than 1,000,000 points");
        }
        return points;
    }

    void readField(MapLayer& into, PictureLayer& picture, const Value& field) {
        const std::string& mode = project_.definition("fields", field["defUid"])["editorDisplayMode"].text();
        const std::string& identifier = field["__identifier"].text();
        const Value& value = field["__value"];
        if (mode.starts_with("Radius") && value.number() > 0) {
            const double radius = value.number() * (mode == "RadiusGrid" ? layer_.gridSize : 1);
            place_.checkWithinLimits(Box::around(at_, radius));
            addArea(into, "radius field", ObjectForm::Area, Shape::circle(at_, radius), identifier);
        } else if (mode == "PointStar") {
            const std::vector<Vec2> points = pathThrough(value);
            for (std::size_t i = 1; i < points.size(); ++i) {
                picture.lines.push_back({points.front(), points[i]});
            }
        } else if (mode.starts_with("PointPath")) {
            std::vector<Vec2> points = pathThrough(value);
            const bool loops = mode == "PointPathLoop";
            if (loops && points.size() > 1 && points.back() == points.front()) {
                points.pop_back();
            }
            if (loops && points.size() > 2) {
                addArea(into, "looped path", ObjectForm::Loop, Shape::polygon(std::move(points)), identifier);
            } else if (points.size() > 1) {
                picture.lines.push_back(points);
                into.things.push_back({.zone = zoneOf(Shape::polygon(std::move(points)), identifier),
                                       .form = ObjectForm::Line,
                                       .kind = "open path",
                                       .usualRole = Role::Path,
                                       .at = at_,
                                       .isDrawn = true,
                                       .field = identifier});
                ++into.counts["open path"];
            }
        }
    }

    /// With a `suffix`, it is one more of the entity's.
    [[nodiscard]] Zone zoneOf(Shape shape, const std::string& suffix) const {
        Zone zone{.id = idForMapObject(suffix.empty() ? key_ : key_ + '/' + suffix),
                  .name = suffix.empty() ? name() : name() + ' ' + suffix,
                  .type = entity_["__identifier"].text(),
                  .properties = propertiesOfFields(entity_, layer_),
                  .shape = std::move(shape)};
        for (const Value& tag : definition_["tags"].items()) {
            zone.tags.push_back(tag.text());
        }
        if (!entity_["iid"].text().empty()) {
            zone.origin.append(std::string(sourceIdKey), entity_["iid"]);
        }
        // A field that was emptied must not get its default back.
        for (const Value& field : entity_["fieldInstances"].items()) {
            if (field["__value"].isNull() && project_.map.edition != Edition::First &&
                !project_.definition("fields", field["defUid"])["defaultOverride"].isNull()) {
                zone.properties.set(field["__identifier"].text(), {});
            }
        }
        return zone;
    }

    /// The first area stands for the entity, so references lead to it.
    void addArea(MapLayer& into, const std::string& kind, ObjectForm form, Shape shape, const std::string& field) {
        const Vec2 center = field.empty() ? box_.center() : at_;
        into.things.push_back({.zone = zoneOf(std::move(shape), hasZone_ ? field : ""),
                               .form = form,
                               .kind = kind,
                               .at = center,
                               .field = field});
        ++into.counts[kind];
        hasZone_ = true;
    }

    void drawMarker(PictureLayer& picture) const {
        if (isRound()) {
            Ring& outline = picture.lines.emplace_back(ellipse());
            outline.push_back(outline.front());
        } else if (definition_["renderMode"].text() == "Cross") {
            picture.lines.push_back({box_.min, box_.max});
            picture.lines.push_back({{box_.min.x, box_.max.y}, {box_.max.x, box_.min.y}});
        } else {
            picture.fills.push_back({box_, colorOf(definition_["color"], definition_["fillOpacity"].number(1))});
        }
    }

    Project& project_;
    const LayerInstance& layer_;
    const Value& entity_;
    const Value& definition_;
    Place place_;
    std::string key_;
    Vec2 inLayer_;
    Vec2 at_;
    Vec2 pivot_;
    Box box_;
    bool hasZone_ = false;
};

} // namespace

PictureLayer readEntities(Project& project, const LayerInstance& layer, MapLayer& into) {
    PictureLayer picture;
    std::vector<Cutout> cutouts;
    std::size_t number = 0;
    for (const Value& entity : layer.json["entityInstances"].items()) {
        stopIfCancelled();
        EntityReader(project, layer, entity, number++).read(into, picture, cutouts);
    }
    if (!cutouts.empty()) {
        picture.cutouts = listedCutouts(std::move(cutouts));
    }
    return picture;
}

} // namespace zonesmith::ldtk
