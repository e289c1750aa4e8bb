#include "peers.h"

#include <geos_c.h>

namespace zonesmith::bench {
namespace {

/// GEOS has no circles, so a circle is a box in the tree and then a distance.
class GeosTree : public Peer {
public:
    explicit GeosTree(const std::vector<ZonePtr>& zones) {
        items_.reserve(zones.size());
        for (std::uint32_t zone = 0; zone < zones.size(); ++zone) {
            const Shape& shape = zones[zone]->shape;
            GEOSGeometry* const polygon =
                polygonOf(shape.kind == ShapeKind::Circle ? Shape::rect(boundsOf(shape)) : shape);
            items_.push_back({zone, &shape, polygon, GEOSPrepare_r(geos_, polygon)});
            GEOSSTRtree_insert_r(geos_, tree_, polygon, &items_.back());
        }
    }
    GeosTree(const GeosTree&) = delete;
    GeosTree& operator=(const GeosTree&) = delete;

    ~GeosTree() override {
        GEOSSTRtree_destroy_r(geos_, tree_);
        for (const Item& item : items_) {
            GEOSPreparedGeom_destroy_r(geos_, item.prepared);
            GEOSGeom_destroy_r(geos_, item.polygon);
        }
        GEOS_finish_r(geos_);
    }

    std::size_t query(Vec2 point, std::uint32_t* found) const override {
        Search search{geos_, point, GEOSGeom_createPointFromXY_r(geos_, point.x, point.y), found};
        GEOSSTRtree_query_r(geos_, tree_, search.geometry, testItem, &search);
        GEOSGeom_destroy_r(geos_, search.geometry);
        return static_cast<std::size_t>(search.next - found);
    }

private:
    struct Item {
        std::uint32_t zone;
        const Shape* shape;
        GEOSGeometry* polygon;
        const GEOSPreparedGeometry* prepared;
    };

    struct Search {
        GEOSContextHandle_t geos;
        Vec2 point;
        GEOSGeometry* geometry;
        std::uint32_t* next;
    };

    static void testItem(void* anyItem, void* anySearch) {
        const Item& item = *static_cast<const Item*>(anyItem);
        Search& search = *static_cast<Search*>(anySearch);
        if (item.shape->kind == ShapeKind::Circle
                ? distance(item.shape->center, search.point) <= item.shape->radius
                : GEOSPreparedIntersects_r(search.geos, item.prepared, search.geometry) == 1) {
            *search.next++ = item.zone;
        }
    }

    [[nodiscard]] GEOSGeometry* polygonOf(const Shape& shape) const {
        std::vector<GEOSGeometry*> rings;
        for (std::size_t r = 0; r < shape.ringCount(); ++r) {
            Ring closed = shape.ring(r);
            closed.push_back(closed.front());
            rings.push_back(GEOSGeom_createLinearRing_r(
                geos_, GEOSCoordSeq_copyFromBuffer_r(geos_, &closed[0].x, static_cast<unsigned>(closed.size()), 0, 0)));
        }
        return GEOSGeom_createPolygon_r(geos_, rings[0], rings.data() + 1, static_cast<unsigned>(shape.holes.size()));
    }

    GEOSContextHandle_t geos_ = GEOS_init_r();
    GEOSSTRtree* tree_ = GEOSSTRtree_create_r(geos_, 10);
    std::vector<Item> items_;
};

} // namespace

std::unique_ptr<Peer> makeGeosTree(const std::vector<ZonePtr>& zones) { return std::make_unique<GeosTree>(zones); }

} // namespace zonesmith::bench
