#include "pieces.h"

#include <unordered_map>

namespace zonesmith {
namespace {

/// Bounds the cubic work on each group. A huge outline gives up a few parts to stay quick.
std::size_t longestLoopFor(std::size_t pointCount) { return pointCount <= 1000 ? 32 : 12; }

constexpr int mostRecutRounds = 3;

class Recutter {
public:
    Recutter(std::vector<Piece>& pieces, std::span<const Vec2> points, std::size_t maxCorners)
        : pieces_(pieces), points_(points), maxCorners_(maxCorners), grouped_(pieces.size()) {
        for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
            claimSides(piece);
        }
    }

    /// Puts every piece in at least one group. Returns whether another round may help.
    bool runRound() {
        const std::size_t count = pieces_.size();
        for (std::size_t seed = 0; seed < count; ++seed) {
            if (!grouped_[seed] && !pieces_[seed].empty()) {
                gatherAround(seed);
                recutGroup();
                if (group_.size() == count) {
                    break;
                }
            }
        }
        std::erase_if(pieces_, [](const Piece& piece) { return piece.empty(); });
        return pieces_.size() < count && group_.size() < count;
    }

private:
    [[nodiscard]] std::uint64_t sideKey(std::size_t from, std::size_t to) const {
        return std::uint64_t{from} * points_.size() + to;
    }

    void claimSides(std::size_t piece) {
        const Piece& places = pieces_[piece];
        for (std::size_t i = 0; i < places.size(); ++i) {
            owners_[sideKey(places[i], places[(i + 1) % places.size()])] = piece;
        }
    }

    /// Breadth first, splicing each neighbour into the loop at the seam that leads to it.
    void gatherAround(std::size_t seed) {
        group_ = {seed};
        loop_ = pieces_[seed];
        for (std::size_t member = 0; member < group_.size() && loop_.size() < longestLoopFor(points_.size());
             ++member) {
            const Piece& places = pieces_[group_[member]];
            for (std::size_t i = 0; i < places.size(); ++i) {
                takeNeighbour(places[i], places[(i + 1) % places.size()]);
            }
        }
        for (const std::size_t member : group_) {
            grouped_[member] = true;
        }
    }

    void takeNeighbour(std::size_t from, std::size_t to) {
        const auto owner = owners_.find(sideKey(to, from));
        if (owner == owners_.end() || std::ranges::find(group_, owner->second) != group_.end() ||
            loop_.size() + pieces_[owner->second].size() - 2 > longestLoopFor(points_.size())) {
            return;
        }
        Piece detour = pieces_[owner->second];
        std::ranges::rotate(detour, std::ranges::find(detour, from));
        std::size_t seam = 0;
        while (loop_[seam] != from || loop_[(seam + 1) % loop_.size()] != to) {
            ++seam;
        }
        loop_.insert(loop_.begin() + static_cast<std::ptrdiff_t>(seam) + 1, detour.begin() + 1, detour.end() - 1);
        group_.push_back(owner->second);
    }

    void recutGroup() {
        if (group_.size() < 2) {
            return;
        }
        std::vector<Piece> cut = cutLoop(loop_, points_, maxCorners_);
        double gain = 0;
        for (const std::size_t member : group_) {
            gain += thinness(ringOf(pieces_[member], points_));
        }
        for (const Piece& piece : cut) {
            gain -= thinness(ringOf(piece, points_));
        }
        if (cut.empty() || cut.size() > group_.size() || (cut.size() == group_.size() && gain <= 0)) {
            return;
        }
        // A seam that goes is never asked for again, so its entry may stay.
        cut.resize(group_.size());
        for (std::size_t i = 0; i < cut.size(); ++i) {
            pieces_[group_[i]] = std::move(cut[i]);
            claimSides(group_[i]);
        }
    }

    std::vector<Piece>& pieces_;
    std::span<const Vec2> points_;
    std::size_t maxCorners_;
    std::vector<bool> grouped_;
    std::unordered_map<std::uint64_t, std::size_t> owners_; ///< The piece on each directed side.
    std::vector<std::size_t> group_;
    Piece loop_; ///< Round the group.
};

} // namespace

void recutPieces(std::vector<Piece>& pieces, std::span<const Vec2> points, std::size_t maxCorners) {
    for (int round = 0; round < mostRecutRounds; ++round) {
        if (!Recutter(pieces, points, maxCorners).runRound()) {
            break;
        }
    }
}

} // namespace zonesmith
