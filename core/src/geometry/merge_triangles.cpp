#include "pieces.h"
#include "zonesmith/geometry/predicates.h"

#include <utility>

namespace zonesmith {
namespace {

/// The sides of a mesh, linked round the pieces that its triangles have grown into.
class TriangleMerger {
public:
    explicit TriangleMerger(const TriangleMesh& mesh) : mesh_(&mesh), corners_(mesh.starts.size() / 3, 3) {
        for (std::size_t side = 0; side < mesh.starts.size(); ++side) {
            next_.push_back(TriangleMesh::next(side));
            previous_.push_back(TriangleMesh::previous(side));
        }
        for (std::size_t triangle = 0; triangle < corners_.size(); ++triangle) {
            leaders_.push_back(triangle);
        }
    }

    void tryRemoving(std::size_t seam, std::size_t maxCorners) {
        const std::size_t twin = mesh_->twins[seam];
        const int firstTurn = turnWithout(seam, twin);
        const int secondTurn = turnWithout(twin, seam);
        const std::size_t first = pieceOf(seam);
        const std::size_t second = pieceOf(twin);
        if (firstTurn < 0 || secondTurn < 0) {
            return;
        }
        // At each end of the seam two corners become one, or none on a straight run.
        const std::size_t corners =
            corners_[first] + corners_[second] + static_cast<std::size_t>(firstTurn + secondTurn) - 4;
        if (corners > maxCorners) {
            return;
        }
        link(previous_[seam], next_[twin]);
        link(previous_[twin], next_[seam]);
        next_[seam] = next_[twin] = TriangleMesh::none;
        leaders_[second] = first;
        corners_[first] = corners;
    }

    std::vector<Piece> takePieces() {
        std::vector<Piece> pieces;
        for (std::size_t first = 0; first < next_.size(); ++first) {
            if (next_[first] == TriangleMesh::none) {
                continue;
            }
            Piece& piece = pieces.emplace_back();
            for (std::size_t side = first; next_[side] != TriangleMesh::none;) {
                piece.push_back(mesh_->starts[side]);
                side = std::exchange(next_[side], TriangleMesh::none);
            }
        }
        return pieces;
    }

private:
    /// The turn at the start of `seam`, were it gone.
    [[nodiscard]] int turnWithout(std::size_t seam, std::size_t twin) const {
        return orientation(mesh_->startOf(previous_[seam]), mesh_->startOf(seam), mesh_->startOf(next_[next_[twin]]));
    }

    std::size_t pieceOf(std::size_t side) {
        std::size_t triangle = side / 3;
        while (leaders_[triangle] != triangle) {
            leaders_[triangle] = leaders_[leaders_[triangle]];
            triangle = leaders_[triangle];
        }
        return triangle;
    }

    void link(std::size_t from, std::size_t to) {
        next_[from] = to;
        previous_[to] = from;
    }

    const TriangleMesh* mesh_;
    std::vector<std::size_t> next_;
    std::vector<std::size_t> previous_;
    std::vector<std::size_t> leaders_; ///< By triangle: the way to the one that stands for its piece.
    std::vector<std::size_t> corners_; ///< By leading triangle.
};

} // namespace

std::vector<Piece> mergeTriangles(const TriangleMesh& mesh, std::size_t maxCorners) {
    std::vector<std::pair<double, std::size_t>> seams;
    for (std::size_t side = 0; side < mesh.twins.size(); ++side) {
        if (mesh.twins[side] < side) {
            seams.emplace_back(-distance(mesh.startOf(side), mesh.startOf(mesh.twins[side])), side);
        }
    }
    std::sort(seams.begin(), seams.end());
    TriangleMerger merger(mesh);
    for (const auto& seam : seams) {
        merger.tryRemoving(seam.second, maxCorners);
    }
    return merger.takePieces();
}

} // namespace zonesmith
