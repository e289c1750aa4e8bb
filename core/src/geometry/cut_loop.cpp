#include "pieces.h"
#include "zonesmith/geometry/predicates.h"

// No chord is tested against the loop's edges. Pieces that all wind positively, and whose seams cancel out to leave
// the loop, cover each point as often as the loop winds round it: once inside and never outside.

namespace zonesmith {
namespace {

/// Finds the best cut of the span of the loop behind each chord, shorter spans first.
class LoopCutter {
public:
    LoopCutter(const Piece& loop, std::span<const Vec2> points, std::size_t maxCorners)
        : loop_(&loop), ring_(ringOf(loop, points)), maxCorners_(maxCorners), spans_(loop.size() * loop.size()) {}

    std::vector<Piece> run() {
        for (std::size_t width = 1; width < ring_.size(); ++width) {
            for (std::size_t from = 0; from + width < ring_.size(); ++from) {
                solve(from, from + width);
            }
        }
        std::vector<Piece> pieces;
        if (spanOf(0, ring_.size() - 1).pieces != impossible) {
            collect(0, ring_.size() - 1, pieces);
        }
        return pieces;
    }

private:
    static constexpr std::size_t impossible = TriangleMesh::none;

    /// A way to cut a span, told by its piece on the chord: a triangle, alone or added to an earlier way's piece.
    struct Way {
        std::size_t second = 0; ///< The piece's vertex after the span's first.
        std::size_t apex = 0;   ///< Its vertex before the span's last.
        std::size_t grownFrom = impossible;
        std::size_t corners = 3;
        double rim = 0; ///< Its perimeter, less the chord.
        double area = 0;
        double costOfRest = 0;
    };

    struct Span {
        std::size_t pieces = impossible;
        std::size_t firstWay = 0; ///< Only ways with the fewest pieces are kept: no other can lead to fewer later.
        std::size_t endWay = 0;
        std::size_t bestWay = 0;
        double cost = 0;
        double chord = 0;
    };

    Span& spanOf(std::size_t from, std::size_t to) { return spans_[from * ring_.size() + to]; }

    void solve(std::size_t from, std::size_t to) {
        Span& span = spanOf(from, to);
        span.chord = distance(ring_[from], ring_[to]);
        span.pieces = from + 1 == to ? 0 : impossible;
        span.firstWay = ways_.size();
        for (std::size_t apex = from + 1; apex < to; ++apex) {
            const std::size_t before = spanOf(from, apex).pieces;
            const std::size_t after = spanOf(apex, to).pieces;
            if (before == impossible || after == impossible || before + after > span.pieces ||
                orientation(ring_[from], ring_[apex], ring_[to]) <= 0) {
                continue;
            }
            const Way way = wayThrough(from, apex, to);
            const std::size_t pieces = before + after + (way.grownFrom == impossible ? 1 : 0);
            if (pieces > span.pieces) {
                continue;
            }
            if (pieces < span.pieces) {
                ways_.resize(span.firstWay);
            }
            if (pieces < span.pieces || costOf(way, span) < span.cost) {
                span.bestWay = ways_.size();
                span.cost = costOf(way, span);
            }
            span.pieces = pieces;
            ways_.push_back(way);
        }
        span.endWay = ways_.size();
    }

    static double costOf(const Way& way, const Span& span) {
        return way.costOfRest + thinness(way.rim + span.chord, way.area);
    }

    Way wayThrough(std::size_t from, std::size_t apex, std::size_t to) {
        const Span& before = spanOf(from, apex);
        const Span& after = spanOf(apex, to);
        const double area = cross(ring_[apex] - ring_[from], ring_[to] - ring_[from]) / 2;
        Way best{apex, apex, impossible, 3, before.chord + after.chord, area, before.cost + after.cost};
        for (std::size_t i = before.firstWay; i < before.endWay; ++i) {
            const Way& base = ways_[i];
            const int atApex = orientation(ring_[base.apex], ring_[apex], ring_[to]);
            const int atFrom = atApex < 0 ? -1 : orientation(ring_[to], ring_[from], ring_[base.second]);
            if (atFrom < 0) {
                continue;
            }
            const std::size_t corners = base.corners + static_cast<std::size_t>(atApex + atFrom) - 1;
            const Way grown{
                base.second, apex, i, corners, base.rim + after.chord, base.area + area, base.costOfRest + after.cost};
            const auto rank = [&](const Way& way) { return std::pair(way.corners, costOf(way, spanOf(from, to))); };
            if (corners <= maxCorners_ && (best.grownFrom == impossible || rank(grown) < rank(best))) {
                best = grown;
            }
        }
        return best;
    }

    void collect(std::size_t from, std::size_t to, std::vector<Piece>& pieces) {
        if (from + 1 == to) {
            return;
        }
        Piece piece{(*loop_)[to]};
        for (std::size_t way = spanOf(from, to).bestWay; way != impossible; way = ways_[way].grownFrom) {
            collect(ways_[way].apex, to, pieces);
            to = ways_[way].apex;
            piece.push_back((*loop_)[to]);
        }
        collect(from, to, pieces);
        piece.push_back((*loop_)[from]);
        std::ranges::reverse(piece);
        pieces.push_back(std::move(piece));
    }

    const Piece* loop_;
    Ring ring_;
    std::size_t maxCorners_;
    std::vector<Span> spans_;
    std::vector<Way> ways_;
};

} // namespace

std::vector<Piece> cutLoop(const Piece& loop, std::span<const Vec2> points, std::size_t maxCorners) {
    return LoopCutter(loop, points, maxCorners).run();
}

} // namespace zonesmith
