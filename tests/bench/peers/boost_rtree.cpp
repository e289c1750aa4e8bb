#include "peers.h"
#include "plain_pieces.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

namespace zonesmith::bench {
namespace {

class BoostRTree : public Peer {
public:
    explicit BoostRTree(const std::vector<ZonePtr>& zones) : plain_(zones), tree_(entriesOf(plain_)) {}

    std::size_t query(Vec2 point, std::uint32_t* found) const override {
        std::size_t count = 0;
        const auto test = [&](const Entry& entry) {
            if (plain_.holds(entry.second, point)) {
                found[count++] = entry.second.zone;
            }
        };
        tree_.query(boost::geometry::index::intersects(Point(point.x, point.y)),
                    boost::make_function_output_iterator(test));
        return count;
    }

private:
    using Point = boost::geometry::model::point<double, 2, boost::geometry::cs::cartesian>;
    using Entry = std::pair<boost::geometry::model::box<Point>, PlainPieces::Piece>;

    static std::vector<Entry> entriesOf(const PlainPieces& plain) {
        std::vector<Entry> entries;
        entries.reserve(plain.pieces.size());
        for (const PlainPieces::Piece& piece : plain.pieces) {
            const Box box = plain.boxOf(piece);
            entries.push_back({{{box.min.x, box.min.y}, {box.max.x, box.max.y}}, piece});
        }
        return entries;
    }

    PlainPieces plain_;
    /// Made from a range, it is packed.
    boost::geometry::index::rtree<Entry, boost::geometry::index::linear<8>> tree_;
};

} // namespace

std::unique_ptr<Peer> makeBoostRTree(const std::vector<ZonePtr>& zones) { return std::make_unique<BoostRTree>(zones); }

} // namespace zonesmith::bench
