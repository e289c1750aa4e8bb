#pragma once

#include "zonesmith/geometry/convex_parts.h"
#include "zonesmith/model/zone.h"

namespace zonesmith::bench {

/// Circles and convex polygons in flat arrays, with the rounded tests that a game would write.
struct PlainPieces {
    struct Piece {
        std::uint32_t zone;
        std::uint32_t first;
        std::uint32_t count; ///< 0 for a circle, which has its centre and then its radius.
    };

    std::vector<Piece> pieces;
    std::vector<Vec2> vertices;

    explicit PlainPieces(const std::vector<ZonePtr>& zones) {
        pieces.reserve(zones.size());
        vertices.reserve(6 * zones.size());
        for (std::uint32_t zone = 0; zone < zones.size(); ++zone) {
            const Shape& shape = zones[zone]->shape;
            if (shape.kind == ShapeKind::Circle) {
                pieces.push_back({zone, static_cast<std::uint32_t>(vertices.size()), 0});
                vertices.insert(vertices.end(), {shape.center, {shape.radius, 0}});
            } else if (shape.split) {
                for (const Ring& part : convexParts(shape)) {
                    add(zone, part);
                }
            } else {
                add(zone, shape.outline);
            }
        }
    }

    [[nodiscard]] Box boxOf(const Piece& piece) const {
        const Vec2* const at = &vertices[piece.first];
        return piece.count == 0 ? Box::around(at[0], at[1].x) : boundsOf({at, piece.count});
    }

    [[nodiscard]] bool holds(const Piece& piece, Vec2 point) const {
        const Vec2* const at = &vertices[piece.first];
        if (piece.count == 0) {
            return dot(point - at[0], point - at[0]) <= at[1].x * at[1].x;
        }
        Vec2 from = at[piece.count - 1];
        for (const Vec2 to : std::span(at, piece.count)) {
            if (cross(to - from, point - from) < 0) {
                return false;
            }
            from = to;
        }
        return true;
    }

private:
    void add(std::uint32_t zone, const Ring& ring) {
        pieces.push_back({zone, static_cast<std::uint32_t>(vertices.size()), static_cast<std::uint32_t>(ring.size())});
        if (signedArea(ring) > 0) {
            vertices.insert(vertices.end(), ring.begin(), ring.end());
        } else {
            vertices.insert(vertices.end(), ring.rbegin(), ring.rend());
        }
    }
};

} // namespace zonesmith::bench
