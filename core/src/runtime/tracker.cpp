#include "zonesmith/runtime/tracker.h"

#include "fetch_ahead.h"
#include "lowest_numbers.h"

#include <stdexcept>
#include <string>

namespace zonesmith {
namespace {

constexpr std::size_t cacheLine = 64;

[[noreturn]] void refuseBody(BodyId body) { throw std::out_of_range("There is no body " + std::to_string(body) + "."); }

} // namespace

BodyId Tracker::add(const BodyOptions& options) {
    const auto isLength = [](double value) { return value >= 0 && value <= maxCoordinate; };
    if (!isLength(options.radius) || !isLength(options.exitMargin)) {
        throw std::invalid_argument("A body's radius and exit margin must be from 0 to 1e9.");
    }
    const BodyShape shape = bodyShapeOf(options.radius, options.width, options.height);
    if (unused_.empty()) {
        motions_.emplace_back();
        bodies_.emplace_back();
        alive_.push_back(0);
        unused_.push_back(static_cast<BodyId>(bodies_.size() - 1));
    }
    const BodyId id = unused_.back();
    unused_.pop_back();
    alive_[id] = 1;
    Body& body = bodies_[id];
    body.radius = shape.radius;
    body.half = shape.half;
    body.halfDiagonal = length(shape.half);
    body.exitRadius = body.radius + flushTiny(options.exitMargin);
    body.mask = options.mask;
    return id;
}

std::span<const Event> Tracker::remove(BodyId body) {
    teleport(body, nowhere);
    unused_.push_back(body);
    alive_[body] = 0;
    bodies_[body].mask = {};
    return events_;
}

std::span<const Event> Tracker::move(BodyId body, Vec2 to) { return moveAll({&body, 1}, {&to, 1}); }

std::span<const Event> Tracker::moveAll(std::span<const BodyId> bodies, std::span<const Vec2> to) {
    if (bodies.size() != to.size()) {
        throw std::invalid_argument("Each body needs one position.");
    }
    for (const BodyId body : bodies) {
        require(body);
    }
    beginCall();
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        // Most of a step's time would go in waiting for memory: first for the neighbours, then for their sides.
        if (const std::size_t later = i + 8; later < bodies.size()) {
            const std::span<const Neighbour> neighbours = neighboursOf(bodies_[bodies[later]]);
            for (std::size_t line = 0; line < neighbours.size(); line += cacheLine / sizeof(Neighbour)) {
                fetchAhead(&neighbours[line]);
            }
        }
        if (const std::size_t soon = i + 3; soon < bodies.size() && !motions_[bodies[soon]].isClearTo(to[soon])) {
            const double drift = distance(motions_[bodies[soon]].anchor, to[soon]);
            const bool isBoxed = bodies_[bodies[soon]].halfDiagonal > 0;
            for (const Neighbour& neighbour : neighboursOf(bodies_[bodies[soon]])) {
                // Fetching the first in vain costs less than a branch.
                const std::uint32_t wanted = neighbour.sides * std::uint32_t{neighbour.gap <= drift};
                const auto* sides = reinterpret_cast<const char*>(&sides_[wanted]);
                fetchAhead(sides);
                fetchAhead(sides + cacheLine);
                fetchAhead(&halfSizes_[isBoxed ? wanted : 0]);
            }
        }
        Motion& motion = motions_[bodies[i]];
        if (motion.isClearTo(to[i])) {
            motion.at = to[i];
        } else {
            step(bodies[i], flushTiny(to[i]));
        }
    }
    return events_;
}

std::span<const Event> Tracker::teleport(BodyId body, Vec2 to) {
    require(body);
    beginCall();
    place(body, flushTiny(to));
    publish(body);
    return events_;
}

void Tracker::adopt(BodyId body, Vec2 at, std::span<const std::uint32_t> zones) {
    require(body);
    gathered_.clear();
    for (const std::uint32_t zone : zones) {
        if (zone >= zones_->size() || std::ranges::count(zones_->leftOut(), zone, &LeftOutZone::zone) > 0) {
            throw std::out_of_range("No body can be in zone " + std::to_string(zone) + ".");
        }
        gathered_.push_back({0, zone, sidesOf(zone), 1});
    }
    keepNeighbours(bodies_[body]);
    bodies_[body].home = {};
    motions_[body] = {at, at, 0};
}

std::span<const Event> Tracker::refresh() {
    beginCall();
    for (BodyId id = 0; id < bodies_.size(); ++id) {
        if (bodies_[id].home.isEmpty()) {
            step(id, flushTiny(motions_[id].at));
        }
    }
    return events_;
}

std::size_t Tracker::zonesOf(BodyId body, std::span<std::uint32_t> found) const {
    require(body);
    LowestNumbers lowest(found);
    for (const Neighbour& neighbour : std::span(neighbours_).subspan(bodies_[body].first, bodies_[body].count)) {
        if (neighbour.inside) {
            lowest.add(neighbour.zone);
        }
    }
    return lowest.finish();
}

std::optional<std::uint32_t> Tracker::winningZone(BodyId body) const {
    std::uint32_t zone = 0;
    return zonesOf(body, {&zone, 1}) > 0 ? std::optional(zone) : std::nullopt;
}

void Tracker::require(BodyId body) const {
    if (body >= alive_.size() || alive_[body] == 0) [[unlikely]] {
        refuseBody(body);
    }
}

void Tracker::beginCall() {
    events_.clear();
    fired_.clear();
    if (switchesSeen_ != zones_->switchCount_) {
        switchesSeen_ = zones_->switchCount_;
        for (BodyId id = 0; id < bodies_.size(); ++id) {
            bodies_[id].home = {};
            motions_[id].squaredClearance = 0;
        }
    }
}

} // namespace zonesmith
