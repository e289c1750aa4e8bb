#include "edge_sweep.h"

#include "zonesmith/geometry/predicates.h"

namespace zonesmith {

bool EdgeSweep::LowestFirst::operator()(Edge a, Edge b) const {
    if (a->left == b->left) {
        const int side = orientation(a->left, a->right, b->right);
        return side != 0 ? side > 0 : a < b;
    }
    return comesBefore(a->left, b->left) ? orientation(a->left, a->right, b->left) > 0
                                         : orientation(b->left, b->right, a->left) < 0;
}

bool EdgeSweep::LowestFirst::operator()(Edge edge, Vec2 point) const {
    return orientation(edge->left, edge->right, point) > 0;
}

EdgeSweep::EdgeSweep(std::vector<SweptEdge> edges) : edges_(std::move(edges)), places_(edges_.size(), cut_.end()) {
    std::sort(edges_.begin(), edges_.end(), [](const SweptEdge& a, const SweptEdge& b) {
        return a.left == b.left ? a.number < b.number : comesBefore(a.left, b.left);
    });
    points_.reserve(2 * edges_.size());
    for (const SweptEdge& edge : edges_) {
        points_.push_back(edge.left);
        points_.push_back(edge.right);
    }
    std::sort(points_.begin(), points_.end(), [](Vec2 a, Vec2 b) { return comesBefore(a, b); });
    points_.erase(std::unique(points_.begin(), points_.end()), points_.end());
}

bool EdgeSweep::advance() {
    if (nextPoint_ == points_.size()) {
        return false;
    }
    const Vec2 at = points_[nextPoint_++];
    ended_.clear();
    started_.clear();

    auto place = cut_.lower_bound(at);
    below_ = place == cut_.begin() ? nullptr : *std::prev(place);
    while (place != cut_.end() && orientation((*place)->left, (*place)->right, at) == 0) {
        const std::size_t index = indexOf(*place);
        place = cut_.erase(place);
        places_[index] = cut_.end();
        ended_.push_back(&edges_[index]);
        if (edges_[index].right != at) {
            edges_[index].left = at;
            started_.push_back(&edges_[index]);
        }
    }
    above_ = place == cut_.end() ? nullptr : *place;

    while (nextEdge_ < edges_.size() && edges_[nextEdge_].left == at) {
        started_.push_back(&edges_[nextEdge_++]);
    }
    std::sort(started_.begin(), started_.end(), LowestFirst{});
    for (const Edge edge : started_) {
        places_[indexOf(edge)] = cut_.insert(place, edge);
    }
    return true;
}

std::pair<EdgeSweep::Edge, EdgeSweep::Edge> EdgeSweep::drop(Edge edge) {
    const auto next = cut_.erase(places_[indexOf(edge)]);
    places_[indexOf(edge)] = cut_.end();
    return {next == cut_.begin() ? nullptr : *std::prev(next), next == cut_.end() ? nullptr : *next};
}

std::vector<SweptEdge> sweptEdgesOf(const Shape& shape) {
    std::vector<SweptEdge> edges;
    edges.reserve(shape.vertexCount());
    std::size_t number = 0;
    for (std::size_t r = 0; r < shape.ringCount(); ++r) {
        const Ring& ring = shape.ring(r);
        const bool insideOnPositiveSide = (windingOf(ring) > 0) == (r == 0);
        for (std::size_t i = 0; i < ring.size(); ++i, ++number) {
            const Vec2 from = ring[i];
            const Vec2 to = ring[(i + 1) % ring.size()];
            if (comesBefore(from, to)) {
                edges.push_back({from, to, number, r, insideOnPositiveSide});
            } else if (from != to) {
                edges.push_back({to, from, number, r, !insideOnPositiveSide});
            }
        }
    }
    return edges;
}

} // namespace zonesmith
