#include "triangle_mesh.h"

#include "corners.h"
#include "edge_sweep.h"

#include <array>
#include <bit>
#include <numeric>

namespace zonesmith {
namespace {

/// Cuts triangles off behind a sweep line.
///
/// Each stretch of the line that lies inside the shape has a front: the chain of passed vertices that joins its
/// lower edge to its upper edge. A new vertex joins one end of a front and takes every link that it can see.
class FrontTriangulator {
public:
    explicit FrontTriangulator(const Shape& shape) : sweep_(sweptEdgesOf(shape)), fronts_(sweep_.edgeCount()) {}

    TriangleMesh run() {
        while (sweep_.advance()) {
            mesh_.points.push_back(sweep_.point());
            passVertex();
        }
        return std::move(mesh_);
    }

private:
    static constexpr std::size_t none = TriangleMesh::none;

    struct Node {
        std::size_t point = none;
        std::size_t down = none;
        std::size_t up = none;
    };

    struct Front {
        std::size_t bottom = none;
        std::size_t top = none;
        std::size_t newest = none; ///< The one node that the next vertex is sure to see.
    };

    /// Null when the outside lies above `edge`.
    Front* frontAbove(EdgeSweep::Edge edge) {
        Front* front = edge != nullptr && edge->insideAbove ? &fronts_[sweep_.indexOf(edge)] : nullptr;
        return front != nullptr && front->newest != none ? front : nullptr;
    }

    void passVertex() {
        Front* lower = frontAbove(sweep_.below());
        Front upper;
        if (sweep_.ended().empty() && lower != nullptr) {
            upper = splitAtNewest(*lower);
        }
        for (const EdgeSweep::Edge edge : sweep_.ended()) {
            Front* front = frontAbove(edge);
            if (front != nullptr && edge == sweep_.ended().back()) {
                upper = *front;
            } else if (front != nullptr) {
                joinBottom(*front); // The stretch closes here, and the vertex sees all of its front.
            }
        }
        if (lower != nullptr) {
            joinTop(*lower);
        }
        if (upper.newest != none) {
            joinBottom(upper);
        }

        if (sweep_.started().empty() && lower != nullptr && upper.newest != none) {
            link(lower->top, nodes_[upper.bottom].up);
            lower->top = upper.top;
        }
        for (const EdgeSweep::Edge edge : sweep_.started()) {
            if (edge == sweep_.started().back()) {
                fronts_[sweep_.indexOf(edge)] = upper;
            } else if (edge->insideAbove) {
                const std::size_t node = addNode(mesh_.points.size() - 1);
                fronts_[sweep_.indexOf(edge)] = {node, node, node};
            }
        }
    }

    /// Leaves the lower half and returns the upper.
    Front splitAtNewest(Front& front) {
        const std::size_t copy = addNode(nodes_[front.newest].point);
        const Front upper{copy, front.top == front.newest ? copy : front.top, copy};
        if (front.top != front.newest) {
            link(copy, nodes_[front.newest].up);
        }
        front.top = front.newest;
        return upper;
    }

    void joinBottom(Front& front) {
        const std::size_t point = mesh_.points.size() - 1;
        while (front.bottom != front.top && cutOff(front.bottom, nodes_[front.bottom].up)) {
            front.bottom = nodes_[front.bottom].up;
        }
        front.newest = addNode(point);
        link(front.newest, front.bottom);
        front.bottom = front.newest;
    }

    void joinTop(Front& front) {
        const std::size_t point = mesh_.points.size() - 1;
        while (front.bottom != front.top && cutOff(nodes_[front.top].down, front.top)) {
            front.top = nodes_[front.top].down;
        }
        front.newest = addNode(point);
        link(front.top, front.newest);
        front.top = front.newest;
    }

    /// Makes the triangle of a link and the new vertex, if the vertex sees the link.
    bool cutOff(std::size_t lowerNode, std::size_t upperNode) {
        const std::size_t lower = nodes_[lowerNode].point;
        const std::size_t upper = nodes_[upperNode].point;
        if (orientation(mesh_.points[lower], mesh_.points.back(), mesh_.points[upper]) <= 0) {
            return false;
        }
        mesh_.starts.insert(mesh_.starts.end(), {lower, mesh_.points.size() - 1, upper});
        return true;
    }

    std::size_t addNode(std::size_t point) {
        nodes_.push_back({point});
        return nodes_.size() - 1;
    }

    void link(std::size_t lower, std::size_t upper) {
        nodes_[lower].up = upper;
        nodes_[upper].down = lower;
    }

    EdgeSweep sweep_;
    std::vector<Front> fronts_; ///< By the edge under each.
    std::vector<Node> nodes_;
    TriangleMesh mesh_;
};

void makeTwins(TriangleMesh& mesh, std::size_t side, std::size_t twin) {
    mesh.twins[side] = twin;
    if (twin != TriangleMesh::none) {
        mesh.twins[twin] = side;
    }
}

void findTwins(TriangleMesh& mesh) {
    std::vector<std::array<std::size_t, 3>> sides(mesh.starts.size());
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const auto [low, high] = std::minmax(mesh.starts[side], mesh.starts[TriangleMesh::next(side)]);
        sides[side] = {low, high, side};
    }
    std::sort(sides.begin(), sides.end());
    mesh.twins.assign(sides.size(), TriangleMesh::none);
    for (std::size_t i = 1; i < sides.size(); ++i) {
        if (sides[i - 1][0] == sides[i][0] && sides[i - 1][1] == sides[i][1]) {
            makeTwins(mesh, sides[i - 1][2], sides[i][2]);
        }
    }
}

/// Whether the angles at c and d, which face the edge ab, clearly add up to more than pi.
/// Rounding here costs only a little shape; the orientations keep the tiling exact.
bool flipHelps(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    const double first = cross(a - c, b - c) * dot(b - d, a - d);
    const double second = dot(a - c, b - c) * cross(b - d, a - d);
    return first + second < -1e-9 * (std::abs(first) + std::abs(second)) && orientation(c, a, d) > 0 &&
           orientation(d, b, c) > 0;
}

void flipTowardsDelaunay(TriangleMesh& mesh) {
    std::vector<std::size_t> pending(mesh.starts.size());
    std::iota(pending.begin(), pending.end(), std::size_t{0});
    // A few outlines need quadratically many flips. Those keep some needles instead.
    std::size_t flipsLeft = 4 * pending.size() * static_cast<std::size_t>(std::bit_width(pending.size()));
    while (!pending.empty() && flipsLeft > 0) {
        const std::size_t ab = pending.back();
        const std::size_t ba = mesh.twins[ab];
        pending.pop_back();
        if (ba == TriangleMesh::none) {
            continue;
        }
        const std::size_t ca = TriangleMesh::previous(ab);
        const std::size_t db = TriangleMesh::previous(ba);
        if (!flipHelps(mesh.startOf(ab), mesh.startOf(ba), mesh.startOf(ca), mesh.startOf(db))) {
            continue;
        }
        // The triangles abc and bad become dbc and cad.
        mesh.starts[ab] = mesh.starts[db];
        mesh.starts[ba] = mesh.starts[ca];
        makeTwins(mesh, ab, mesh.twins[db]);
        makeTwins(mesh, ba, mesh.twins[ca]);
        makeTwins(mesh, ca, db);
        pending.insert(pending.end(), {ab, ba, TriangleMesh::next(ab), TriangleMesh::next(ba)});
        --flipsLeft;
    }
}

} // namespace

TriangleMesh meshOf(const Shape& shape) {
    Shape corners = Shape::polygon(cornersOf(shape.outline));
    for (const Ring& hole : shape.holes) {
        corners.holes.push_back(cornersOf(hole));
    }
    TriangleMesh mesh = FrontTriangulator(corners).run();
    findTwins(mesh);
    flipTowardsDelaunay(mesh);
    return mesh;
}

} // namespace zonesmith
