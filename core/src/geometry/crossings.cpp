#include "crossings.h"

#include "edge_sweep.h"
#include "zonesmith/geometry/exact.h"
#include "zonesmith/geometry/predicates.h"

#include <optional>

namespace zonesmith {
namespace {

constexpr std::size_t mostCrossings = 64;

bool runAlong(const SweptEdge& a, const SweptEdge& b) {
    return comesBefore(a.left, b.right) && comesBefore(b.left, a.right) && orientation(a.left, a.right, b.left) == 0 &&
           orientation(a.left, a.right, b.right) == 0;
}

/// The edges must touch.
Vec2 meetingPoint(const SweptEdge& a, const SweptEdge& b) {
    for (const Vec2 end : {a.left, a.right, b.left, b.right}) {
        if (liesOn({a.left, a.right}, end) && liesOn({b.left, b.right}, end)) {
            return end;
        }
    }
    const ExactVec2 along = exactDifference(b.right, b.left);
    const double before = std::abs(cross(along, exactDifference(a.left, b.left)).rounded());
    const double after = std::abs(cross(along, exactDifference(a.right, b.left)).rounded());
    return a.left + (a.right - a.left) * (before / (before + after));
}

Crossing crossingOf(const SweptEdge& a, const SweptEdge& b, Vec2 at) {
    return {std::min(a.number, b.number), std::max(a.number, b.number), at};
}

/// One sweep finds suspects: edges such that every fault involves one. Only those are compared with all others.
class CrossingSearch {
public:
    explicit CrossingSearch(const Shape& shape) : edges_(sweptEdgesOf(shape)), sweep_(edges_) {
        positions_.resize(shape.vertexCount());
        ringEnds_.resize(shape.ringCount());
        for (std::size_t i = 0; i < edges_.size(); ++i) {
            positions_[edges_[i].number] = i;
            ringEnds_[edges_[i].ring] = i + 1;
        }
    }

    std::vector<Crossing> run() {
        while (suspects_.size() < 2 * mostCrossings && sweep_.advance()) {
            noteSelfContact();
            noteWrongNesting();
            dropCrossingNeighbours();
        }
        std::vector<Crossing> crossings = listCrossings();
        if (crossings.empty() && wrongNesting_) {
            crossings.push_back(*wrongNesting_);
        }
        return crossings;
    }

private:
    using Edge = EdgeSweep::Edge;

    /// A ring that passes a point once has two edge ends there, unless some were dropped.
    void noteSelfContact() {
        if (suspects_.empty() && sweep_.ended().size() + sweep_.started().size() <= 2) {
            return;
        }
        std::vector<std::size_t> meeting;
        for (const std::vector<Edge>* edges : {&sweep_.ended(), &sweep_.started()}) {
            for (const Edge edge : *edges) {
                meeting.push_back(positions_[edge->number]);
            }
        }
        std::ranges::sort(meeting);
        meeting.erase(std::unique(meeting.begin(), meeting.end()), meeting.end());
        for (std::size_t i = 1; i < meeting.size(); ++i) {
            // Three in a row along a ring may each be a neighbour of the next.
            for (std::size_t earlier = i < 2 ? 0 : i - 2; earlier < i; ++earlier) {
                if (isFault(meeting[earlier], meeting[i])) {
                    suspects_.insert({meeting[earlier], meeting[i]});
                }
            }
        }
    }

    /// Going up the line, edges must lead in and out by turns.
    void noteWrongNesting() {
        Edge lower = sweep_.below();
        for (const Edge edge : sweep_.started()) {
            if (!wrongNesting_ && edge->insideAbove == (lower != nullptr && lower->insideAbove)) {
                wrongNesting_ = crossingOf(*edge, lower != nullptr ? *lower : *edge, sweep_.point());
            }
            lower = edge;
        }
    }

    void dropCrossingNeighbours() {
        Edge lower = sweep_.below();
        for (const Edge edge : sweep_.started()) {
            neighbours_.emplace_back(lower, edge);
            lower = edge;
        }
        neighbours_.emplace_back(lower, sweep_.above());
        while (!neighbours_.empty()) {
            const auto [a, b] = neighbours_.back();
            neighbours_.pop_back();
            if (a != nullptr && b != nullptr && sweep_.holds(a) && sweep_.holds(b) &&
                (crosses({a->left, a->right}, {b->left, b->right}) || runAlong(*a, *b))) {
                suspects_.insert({positions_[a->number], positions_[b->number]});
                neighbours_.push_back(sweep_.drop(a));
                neighbours_.push_back(sweep_.drop(b));
            }
        }
    }

    [[nodiscard]] bool isFault(std::size_t first, std::size_t second) const {
        const SweptEdge& a = edges_[first];
        const SweptEdge& b = edges_[second];
        if (!touches({a.left, a.right}, {b.left, b.right})) {
            return false;
        }
        const bool closeTheRing = (first == 0 || edges_[first - 1].ring != a.ring) && second + 1 == ringEnds_[a.ring];
        const bool mayTouch = a.ring != b.ring || first + 1 == second || closeTheRing;
        return !mayTouch || crosses({a.left, a.right}, {b.left, b.right}) || runAlong(a, b);
    }

    [[nodiscard]] std::vector<Crossing> listCrossings() const {
        std::vector<Crossing> crossings;
        for (const std::size_t suspect : suspects_) {
            for (std::size_t other = 0; other < edges_.size() && crossings.size() < mostCrossings; ++other) {
                if (other != suspect && isFault(std::min(suspect, other), std::max(suspect, other)) &&
                    (other > suspect || !suspects_.contains(other))) {
                    const SweptEdge& a = edges_[suspect];
                    crossings.push_back(crossingOf(a, edges_[other], meetingPoint(a, edges_[other])));
                }
            }
        }
        std::ranges::sort(crossings, {}, [](const Crossing& c) { return std::pair(c.firstEdge, c.secondEdge); });
        return crossings;
    }

    std::vector<SweptEdge> edges_;       ///< In ring order.
    std::vector<std::size_t> positions_; ///< In edges_, by vertex number.
    std::vector<std::size_t> ringEnds_;  ///< One past each ring's last edge.
    EdgeSweep sweep_;
    std::vector<std::pair<Edge, Edge>> neighbours_;
    std::set<std::size_t> suspects_;
    std::optional<Crossing> wrongNesting_;
};

} // namespace

std::vector<Crossing> findCrossings(const Shape& shape) { return CrossingSearch(shape).run(); }

} // namespace zonesmith
