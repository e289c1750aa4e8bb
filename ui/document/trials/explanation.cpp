#include "explanation.h"

#include "zonesmith/geometry/containment.h"
#include "zonesmith/geometry/half_plane.h"

namespace zonesmith {

Explanation::Explanation(Document& document) : document_(&document) {
    connect(&document, &Document::changed, this, [this] {
        if (zone_ && !document_->level().zones.has(*zone_)) {
            chooseZone(std::nullopt);
        }
    });
}

void Explanation::setOn(bool on) {
    if (std::exchange(on_, on) != on) {
        Q_EMIT changed();
    }
}

void Explanation::setMethod(Method method) {
    if (std::exchange(method_, method) != method) {
        cutZone_.reset();
        Q_EMIT changed();
    }
}

void Explanation::chooseZone(std::optional<Slot> zone) {
    if (std::exchange(zone_, zone) != zone) {
        Q_EMIT changed();
    }
}

std::optional<Slot> Explanation::probe() const {
    const std::vector<Slot>& probes = document_->selection().probes;
    return probes.size() == 1 && document_->level().probes.has(probes.front()) ? std::optional(probes.front())
                                                                               : std::nullopt;
}

std::vector<Slot> Explanation::candidates(std::size_t limit) const {
    const std::optional<Slot> selected = probe();
    if (!selected) {
        return {};
    }
    const Level& level = document_->level();
    const Vec2 at = level.probes[*selected].at;
    std::vector<Slot> found;
    for (const Hit& hit : document_->index().hitsAt(at)) {
        found.push_back(hit.zone);
    }
    const std::size_t wanted = std::min(limit, level.zones.size());
    std::vector<std::pair<double, Slot>> nearby;
    for (double reach = 16; found.size() + nearby.size() < wanted && reach < 8 * maxCoordinate;) {
        reach *= 2;
        nearby.clear();
        for (const Slot zone : document_->index().zonesNear(Box::around(at, reach))) {
            const double away = distanceToOutline(level.zones[zone].shape, at);
            if (away <= reach && std::ranges::find(found, zone) == found.end()) {
                nearby.emplace_back(away, zone);
            }
        }
    }
    std::ranges::sort(nearby);
    for (const auto& [away, zone] : nearby) {
        found.push_back(zone);
    }
    found.resize(std::min(found.size(), limit));
    return found;
}

std::optional<Explanation::Subject> Explanation::subject() {
    const std::optional<Slot> selected = probe();
    if (!on_ || !selected) {
        return std::nullopt;
    }
    const std::vector<Slot> zones = zone_ ? std::vector{*zone_} : candidates(1);
    if (zones.empty()) {
        return std::nullopt;
    }
    cutIntoPieces(zones.front());
    Subject result{.probe = *selected, .zone = zones.front(), .pieces = pieces_};
    const Vec2 at = document_->level().probes[*selected].at;
    const Location exact = document_->index().isUsable(result.zone) ? locate(cutZone_->shape, at) : Location::Outside;
    if (pieces_.empty()) {
        result.location = exact;
        return result;
    }

    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        const Ring& piece = pieces_[i];
        const Location location = method_ == Method::AngleSum ? locateByAngleSum({piece[0], piece[1], piece[2]}, at)
                                                              : locateByHalfPlanes(piece, at);
        if (location != Location::Outside) {
            // The edge of a piece may be a seam, which lies inside the zone.
            result.location = std::max(location, exact);
            result.deciding = i;
            break;
        }
        if (const double away = distanceToOutline(Shape::polygon(piece), at); away < nearest) {
            nearest = away;
            result.deciding = i;
        }
    }
    return result;
}

void Explanation::cutIntoPieces(Slot zone) {
    const ZonePtr current = document_->level().zones.share(zone);
    if (std::exchange(cutZone_, current) == current) {
        return;
    }
    const Shape& shape = current->shape;
    pieces_.clear();
    if (!document_->index().isUsable(zone) || shape.kind == ShapeKind::Circle || shape.kind == ShapeKind::Rect) {
        return;
    }
    if (method_ == Method::AngleSum) {
        for (const Triangle& triangle : triangulate(shape)) {
            pieces_.emplace_back(triangle.begin(), triangle.end());
        }
    } else if (document_->index().verdict(zone) == Verdict::Convex) {
        pieces_ = {shape.outline};
    } else {
        pieces_ = convexParts(shape);
    }
}

} // namespace zonesmith
