#pragma once

#include "zonesmith/query/box_index.h"
#include "zonesmith/query/zone_set.h"

namespace zonesmith {

/// Cuts zones into pieces that one test decides, and finds the pieces by their boxes.
class ZoneSet::Index {
public:
    /// Zones come by ascending number, with a usable verdict. `shape` must outlive the index.
    void add(std::uint32_t zone, const Shape& shape, Verdict verdict, Method method);

    /// Calls `visit(zone)` once for each zone that contains `point`, by ascending number.
    template <class Visit> void forEachZoneAt(Vec2 point, Visit visit) const {
        point = flushTiny(point);
        if (!extent_.contains(point)) {
            return;
        }
        std::optional<std::uint32_t> last;
        for (const std::uint32_t number : boxes_.find({point, point})) {
            const Piece& piece = pieces_[number];
            if (piece.zone != last && piece.contains(point)) {
                visit(piece.zone);
                last = piece.zone;
            }
        }
    }

private:
    enum class Test : std::uint8_t { Direct, HalfPlanes, AngleSum };

    struct Piece {
        std::uint32_t zone = 0;
        Test test = Test::Direct;
        const Shape* shape = nullptr;
        Ring part; ///< Empty when the piece is the whole shape.

        [[nodiscard]] bool contains(Vec2 point) const;
    };

    void addPiece(Piece piece);

    std::vector<Piece> pieces_;
    BoxIndex boxes_;
    Box extent_;
};

} // namespace zonesmith
