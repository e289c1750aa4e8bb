#include "peers.h"
#include "plain_pieces.h"

#include <box2d/b2_dynamic_tree.h>

namespace zonesmith::bench {
namespace {

b2Vec2 inFloats(Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

class Box2dTree : public Peer {
public:
    explicit Box2dTree(const std::vector<ZonePtr>& zones) : plain_(zones) {
        for (PlainPieces::Piece& piece : plain_.pieces) {
            const Box box = plain_.boxOf(piece);
            tree_.CreateProxy({inFloats(box.min), inFloats(box.max)}, &piece);
        }
    }

    std::size_t query(Vec2 point, std::uint32_t* found) const override {
        Search search{this, point, found};
        tree_.Query(&search, {inFloats(point), inFloats(point)});
        return static_cast<std::size_t>(search.next - found);
    }

private:
    struct Search {
        const Box2dTree* peer;
        Vec2 point;
        std::uint32_t* next;

        bool QueryCallback(int32 proxy) { // NOLINT(readability-identifier-naming): Box2D calls it by this name.
            const auto& piece = *static_cast<const PlainPieces::Piece*>(peer->tree_.GetUserData(proxy));
            if (peer->plain_.holds(piece, point)) {
                *next++ = piece.zone;
            }
            return true;
        }
    };

    PlainPieces plain_;
    b2DynamicTree tree_;
};

} // namespace

std::unique_ptr<Peer> makeBox2dTree(const std::vector<ZonePtr>& zones) { return std::make_unique<Box2dTree>(zones); }

} // namespace zonesmith::bench
