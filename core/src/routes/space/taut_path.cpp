// A path through a row of cells: pulled taut, and then with its curves made into corners.

#include "zonesmith/routes/free_space.h"

namespace zonesmith::space {
namespace {

/// What a path must pass through, from its left end to its right, and the cell that lies before it.
struct Gateway {
    Segment line;
    const Cell* before = nullptr;
};

/// On the gateway of that number, or in the cell behind it.
struct Bend {
    Vec2 at;
    std::size_t gateway = 0;
};

Segment withEndsCut(const Segment& side) {
    constexpr double margin = 0.25;
    const Vec2 cut = (side.to - side.from) * std::min(0.25, margin / distance(side.from, side.to));
    return {side.from + cut, side.to - cut};
}

/// Between two gateways on one side of a cell, a taut path would run along the wall that parts them.
std::optional<Vec2> turningPointBetween(const Segment& in, const Segment& out, const Cell& cell) {
    const Vec2 along = in.to - in.from;
    const double tolerance = 1e-6 * length(along);
    if (dot(along, out.to - out.from) >= 0 || std::abs(cross(along, out.from - in.from)) > tolerance ||
        std::abs(cross(along, out.to - in.from)) > tolerance) {
        return std::nullopt;
    }
    const Vec2 onWall = dot(along, out.from - in.from) > 0 ? midpoint(in.to, out.to) : midpoint(in.from, out.from);
    const Segment inwards = withEndsCut({onWall, cell.center()});
    return isFinite(inwards.from) ? std::optional(inwards.from) : std::nullopt;
}

std::vector<Bend> pulledTaut(const std::vector<Gateway>& gateways) {
    std::vector<Bend> bends{{gateways.front().line.from, 0}};
    Bend left = bends.back();
    Bend right = left;
    for (std::size_t i = 1; i < gateways.size(); ++i) {
        const Vec2 apex = bends.back().at;
        // Positive where `b` is seen to the right of `a`.
        const auto turn = [apex](Vec2 a, Vec2 b) { return cross(a - apex, b - apex); };
        const auto& [newLeft, newRight] = gateways[i].line;
        const bool passesLeft = turn(left.at, newRight) < 0;
        if (passesLeft || turn(right.at, newLeft) > 0) {
            left = right = bends.emplace_back(passesLeft ? left : right);
            i = left.gateway;
            continue;
        }
        if (turn(right.at, newRight) <= 0) {
            right = {newRight, i};
        }
        if (turn(left.at, newLeft) >= 0) {
            left = {newLeft, i};
        }
    }
    bends.push_back({gateways.back().line.from, gateways.size() - 1});
    return bends;
}

bool passes(Vec2 from, Vec2 to, const Segment& gateway) {
    const Vec2 across = gateway.to - gateway.from;
    return cross(to - from, gateway.from - from) <= 0 && cross(to - from, gateway.to - from) >= 0 &&
           cross(across, from - gateway.from) >= 0 && cross(across, to - gateway.from) < 0;
}

/// One corner for the two bends of a curve, where the legs before and after them meet.
std::optional<Bend> cornerFor(Vec2 before, const Bend& first, const Bend& second, Vec2 after,
                              const std::vector<Gateway>& gateways) {
    const Vec2 in = first.at - before;
    const Vec2 out = after - second.at;
    const Vec2 chord = second.at - first.at;
    if (cross(in, chord) * cross(chord, out) <= 0 || cross(in, chord) * cross(in, out) <= 0) {
        return std::nullopt;
    }
    const Vec2 corner = first.at + in * (cross(chord, out) / cross(in, out));
    const double detour = distance(first.at, corner) + distance(corner, second.at) - length(chord);
    if (constexpr double mostDetour = 0.01; !(detour <= mostDetour * (length(in) + length(chord) + length(out)))) {
        return std::nullopt;
    }
    std::size_t next = first.gateway + 1;
    while (next < second.gateway && passes(first.at, corner, gateways[next].line)) {
        ++next;
    }
    if (next > second.gateway || !gateways[next].before->contains(corner)) {
        return std::nullopt;
    }
    for (std::size_t i = next; i < second.gateway; ++i) {
        if (!passes(corner, second.at, gateways[i].line)) {
            return std::nullopt;
        }
    }
    return Bend{corner, next - 1};
}

} // namespace

std::vector<Vec2> FreeSpace::pathThrough(std::span<const CellRef> corridor, Vec2 from, Vec2 to) const {
    std::vector<Gateway> gateways{{{from, from}}};
    for (std::size_t i = 0; i + 1 < corridor.size(); ++i) {
        const Cell& cell = (*this)[corridor[i]];
        const Segment side = withEndsCut(sideBetween(corridor[i], corridor[i + 1]));
        if (const std::optional<Vec2> turning = turningPointBetween(gateways.back().line, side, cell)) {
            gateways.push_back({{*turning, *turning}, &cell});
        }
        gateways.push_back({side, &cell});
    }
    gateways.push_back({{to, to}, &(*this)[corridor.back()]});

    const std::vector<Bend> taut = pulledTaut(gateways);
    std::vector<Bend> bends;
    for (std::size_t i = 0; i < taut.size(); ++i) {
        const std::optional<Bend> corner =
            bends.size() < 2 || i + 1 == taut.size()
                ? std::nullopt
                : cornerFor(bends[bends.size() - 2].at, bends.back(), taut[i], taut[i + 1].at, gateways);
        if (corner) {
            bends.back() = *corner;
        } else if (bends.empty() || bends.back().at != taut[i].at) {
            bends.push_back(taut[i]);
        }
    }
    std::vector<Vec2> path(bends.size());
    std::ranges::transform(bends, path.begin(), &Bend::at);
    return path;
}

} // namespace zonesmith::space
