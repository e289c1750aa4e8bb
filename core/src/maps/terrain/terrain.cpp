#include "zonesmith/maps/terrain.h"

#include "cell_sheet.h"
#include "doubt.h"
#include "zonesmith/authoring/shaping/operands.h"
#include "zonesmith/base/progress.h"
#include "zonesmith/geometry/angles.h"
#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/convexity.h"
#include "zonesmith/maps/matching.h"
#include "zonesmith/maps/roles.h"
#include "zonesmith/model/map_facts.h"

#include <numbers>

namespace zonesmith {
namespace {

Outlines outlinesOfThing(const MapThing& thing, const ObjectRule& rule) {
    if (rule.byShapes) {
        return thing.collision;
    }
    Outlines outlines;
    Shape shape = coveringPolygonOf(thing.zone.shape);
    if (thing.form == ObjectForm::Line) {
        outlines.lines.push_back(std::move(shape.outline));
    } else if (!shape.holes.empty()) {
        outlines.areas.push_back(std::move(shape));
    } else {
        if (rule.slope && shape.kind == ShapeKind::Rect) {
            shape.outline.erase(shape.outline.begin() + static_cast<std::ptrdiff_t>(*rule.slope));
        }
        outlines.addRing(std::move(shape.outline));
    }
    return outlines;
}

bool shareInterior(const Box& a, const Box& b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

} // namespace

Terrain::Terrain() = default;
Terrain::Terrain(Terrain&& other) noexcept = default;
Terrain& Terrain::operator=(Terrain&& other) noexcept = default;
Terrain::~Terrain() = default;

Terrain::Terrain(const Map& map, const MapRules& rules, int floor) {
    for (const TileLayer& layer : map.tileLayers) {
        if (isOnFloor(map, layer.floor, floor)) {
            addTiles(layer, rules);
        }
    }
    for (const MapLayer& layer : map.layers) {
        if (isOnFloor(map, layer.floor, floor)) {
            addObjects(layer, rules);
        }
    }
    for (const auto& [number, areas] : map.areasByFloor) {
        if (isOnFloor(map, number, floor) && !rules.isEdgeOpen) {
            std::vector<Shape> usable = areas;
            std::erase_if(usable, [](const Shape& area) { return !judgeShape(area).isUsable(); });
            field_ = usable.size() <= 1 ? usable : shaping::unionOfAreas(usable).polygons();
        }
    }
    bounds_ = objectIndex_.extent();
    for (const CellSheet& sheet : sheets_) {
        bounds_.include(sheet.bounds());
    }
    for (const Shape& area : field_) {
        bounds_.include(boundsOf(area));
    }
}

void Terrain::addTiles(const TileLayer& layer, const MapRules& rules) {
    const CellSheet blank(layer.geometry);
    std::map<std::uint32_t, CellSheet::Pattern> patterns;
    for (const auto& [gid, tile] : layer.tiles) {
        if (const TileRule* rule = ruleFor(rules, layer, tile); rule && rule->terrain) {
            patterns.emplace(gid, blank.patternOf(*rule->terrain, rule->byShapes ? &tile.collision : nullptr));
            kinds_ |= 1U << static_cast<unsigned>(*rule->terrain);
        }
    }
    if (patterns.empty() || layer.geometry.outline.size() < 3) {
        return;
    }
    const auto alike = std::ranges::find(sheets_, layer.geometry, &CellSheet::geometry);
    (alike == sheets_.end() ? sheets_.emplace_back(blank) : *alike).add(*layer.chunks, patterns);
}

void Terrain::addObjects(const MapLayer& layer, const MapRules& rules) {
    for (const MapThing& thing : rules.objects.empty() ? std::span<const MapThing>() : layer.things) {
        stopIfCancelled();
        const std::optional<TerrainKind> kind = terrainOf(roleOf(rules, layer, thing));
        if (Outlines outlines = kind ? outlinesOfThing(thing, *ruleFor(rules, layer, thing)) : Outlines();
            !outlines.empty()) {
            objectIndex_.put(static_cast<std::uint32_t>(objects_.size()), outlines.bounds());
            objects_.emplace_back(*kind, std::move(outlines));
            kinds_ |= 1U << static_cast<unsigned>(*kind);
        }
    }
}

Outlines Terrain::piecesIn(const Box& area, TerrainKind kind) const {
    Outlines pieces;
    if (!has(kind) || !area.intersects(bounds_)) {
        return pieces;
    }
    for (const CellSheet& sheet : sheets_) {
        sheet.addPiecesIn(area, kind, pieces);
    }
    for (const std::uint32_t number : objectIndex_.find(area)) {
        if (objects_[number].first == kind) {
            pieces.add(objects_[number].second);
        }
    }
    return pieces;
}

std::vector<Shape> Terrain::wallsIn(const Box& area) const {
    std::vector<Shape> walls = piecesIn(area, TerrainKind::Solid).areas;
    const auto holdsArea = [&](const Shape& one) {
        return one.kind == ShapeKind::Rect && boundsOf(one).contains(area);
    };
    if (!field_.empty() && std::ranges::none_of(field_, holdsArea)) {
        std::ranges::move(geos::Geometry::area(Shape::rect(area)).minus(geos::Geometry::areas(field_)).polygons(),
                          std::back_inserter(walls));
    }
    return walls;
}

std::vector<Segment> Terrain::edgesNear(const Box& area) const {
    constexpr double mostCells = 400;
    const Box around = area.grown(std::max(area.width(), area.height()) / 2);
    std::vector<Segment> edges;
    const auto add = [&](std::size_t, const Segment& edge) {
        if (area.intersects(Box::spanning(edge.from, edge.to))) {
            edges.push_back(edge);
        }
    };
    for (const TerrainKind kind : terrainKinds) {
        const Outlines pieces = has(kind) && costOf(around) <= mostCells ? piecesIn(around, kind) : Outlines();
        for (const Shape& joined :
             pieces.areas.size() > 1 ? shaping::unionOfAreas(pieces.areas).simplified(0).polygons() : pieces.areas) {
            forEachEdge(joined, add);
        }
        for (const std::vector<Vec2>& line : pieces.lines) {
            for (std::size_t i = 0; i + 1 < line.size(); ++i) {
                add(i, {line[i], line[i + 1]});
            }
        }
    }
    for (const Shape& inside : field_) {
        forEachEdge(inside, add);
    }
    return edges;
}

std::vector<Shape> Terrain::merged(TerrainKind kind, double lineWidth) const {
    const Outlines pieces = piecesIn(bounds_, kind);
    std::vector<geos::Geometry> all;
    std::ranges::transform(pieces.areas, std::back_inserter(all), geos::Geometry::area);
    for (const std::vector<Vec2>& line : pieces.lines) {
        for (std::size_t i = 0; i + 1 < line.size(); ++i) {
            all.push_back(geos::Geometry::line({line[i], line[i + 1]}).grown(lineWidth / 2));
        }
    }
    return geos::Geometry::unionOf(std::move(all)).simplified(0).polygons();
}

bool Terrain::isAt(Vec2 point, TerrainKind kind) const {
    if (!has(kind) || !bounds_.contains(point)) {
        return false;
    }
    const auto holds = [&](std::uint32_t number) {
        return objects_[number].first == kind &&
               std::ranges::any_of(objects_[number].second.areas,
                                   [&](const Shape& area) { return contains(area, point); });
    };
    return std::ranges::any_of(sheets_, [&](const CellSheet& sheet) { return sheet.isAt(point, kind); }) ||
           (!objects_.empty() && std::ranges::any_of(objectIndex_.find({point, point}), holds));
}

double Terrain::areaOf(TerrainKind kind) const {
    if (!has(kind)) {
        return 0;
    }
    // Cells of one sheet never overlap, and are counted. Only the rest needs a union.
    double area = 0;
    Outlines rest;
    std::vector<const CellSheet*> counted;
    for (const CellSheet& sheet : sheets_) {
        const Box bounds = sheet.bounds();
        if (std::ranges::any_of(counted,
                                [&](const CellSheet* other) { return shareInterior(bounds, other->bounds()); })) {
            sheet.addPiecesIn(bounds, kind, rest);
        } else {
            area += sheet.areaWithinCells(kind, rest);
            counted.push_back(&sheet);
        }
    }
    for (const auto& [ownKind, outlines] : objects_) {
        if (ownKind == kind) {
            rest.add(outlines);
        }
    }
    if (rest.areas.empty()) {
        return area;
    }
    const geos::Geometry loose = shaping::unionOfAreas(rest.areas);
    for (const Shape& polygon : loose.polygons()) {
        Outlines under;
        for (const CellSheet* sheet : counted) {
            sheet->addKeptPiecesIn(boundsOf(polygon), kind, under);
        }
        area += under.areas.empty() ? zonesmith::areaOf(polygon)
                                    : geos::Geometry::area(polygon).minus(shaping::unionOfAreas(under.areas)).size();
    }
    return area;
}

double Terrain::costOf(const Box& area) const {
    constexpr double cellsPerShape = 8;
    double cost = cellsPerShape * static_cast<double>(objectIndex_.find(area).size());
    for (const CellSheet& sheet : sheets_) {
        cost += sheet.cellsIn(area);
    }
    return cost;
}

MapTerrain::MapTerrain(const Map& map, const std::optional<MapRules>& rules) {
    if (!rules) {
        return;
    }
    doubt_ = doubtAbout(map, *rules);
    for (const auto& floor : map.areasByFloor) {
        floors_.try_emplace(floor.first, map, *rules, floor.first);
    }
    if (floors_.empty()) {
        floors_.try_emplace(0, map, *rules);
    }
}

const Terrain& MapTerrain::on(int floor) const {
    static const Terrain none;
    const auto nearest =
        std::ranges::min_element(floors_, {}, [&](const auto& entry) { return std::abs(entry.first - floor); });
    return nearest == floors_.end() ? none : nearest->second;
}

Shape coveringPolygonOf(const Shape& shape) {
    if (shape.kind != ShapeKind::Circle) {
        return shape;
    }
    constexpr double bulge = 0.01;
    const double sides = std::clamp(std::ceil(std::numbers::pi * std::sqrt(shape.radius / (2 * bulge))), 8.0, 4096.0);
    const double radius = shape.radius / directionAt(std::numbers::pi / sides).x;
    Ring ring(static_cast<std::size_t>(sides));
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(i) / sides;
        ring[i] = shape.center + directionAt(angle) * radius;
    }
    return Shape::polygon(std::move(ring));
}

double areaOfTerrain(const Level& level, const MapTerrain& terrain, TerrainKind kind) {
    double area = 0;
    for (const auto& floor : terrain.floors()) {
        area += floor.second.areaOf(kind);
    }
    std::map<int, std::vector<Shape>> drawn;
    level.zones.forEach([&](Slot, const Zone& zone) {
        if (zone.terrain == kind && judgeShape(zone.shape).isUsable()) {
            drawn[floorOfLayer(level.settings, zone.layer)].push_back(coveringPolygonOf(zone.shape));
        }
    });
    for (const auto& [floor, shapes] : drawn) {
        for (const Shape& polygon : shaping::unionOfAreas(shapes).polygons()) {
            const Outlines under = terrain.on(floor).piecesIn(boundsOf(polygon), kind);
            area += geos::Geometry::area(polygon).minus(shaping::unionOfAreas(under.areas)).size();
        }
    }
    return area;
}

} // namespace zonesmith
