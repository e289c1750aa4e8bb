#include "samples.h"

#include "zonesmith/geometry/containment.h"
#include "zonesmith/runtime/scatter.h"

#include <numeric>
#include <utility>

namespace zonesmith {

Samples::Samples(Document& document) : document_(&document) {
    connect(&document, &Document::changed, this, &Samples::follow);
}

void Samples::scatter(const Box& area, std::size_t count, std::uint64_t seed) {
    setPoints(scatterPoints(area, count, seed));
}

void Samples::setPoints(std::vector<Vec2> points, QString source) {
    source_ = std::move(source);
    points_ = std::move(points);
    depths_.assign(points_.size(), 0);
    covered_ = 0;
    hits_.assign(points_.empty() ? 0 : document_->level().zones.slotCount(), 0);
    sortIntoCells();
    if (!points_.empty()) {
        for (const Slot zone : document_->index().zonesNear(bounds_)) {
            if (document_->index().isUsable(zone)) {
                hits_[zone] = tally(document_->level().zones[zone].shape, 1);
            }
        }
    }
    Q_EMIT replaced();
    Q_EMIT changed();
}

bool Samples::isUnentered(Slot zone) const {
    return !points_.empty() && hitsOf(zone) == 0 && document_->index().isUsable(zone);
}

Samples::Cell Samples::cellOf(Vec2 point) const {
    const auto side = static_cast<double>(side_);
    const auto step = [&](double offset, double span) {
        return span > 0 ? static_cast<std::size_t>(std::clamp(offset / span * side, 0.0, side - 1)) : 0;
    };
    return {step(point.x - bounds_.min.x, bounds_.width()), step(point.y - bounds_.min.y, bounds_.height())};
}

void Samples::sortIntoCells() {
    constexpr double pointsPerCell = 8;
    bounds_ = boundsOf(points_);
    side_ = 1 + static_cast<std::size_t>(std::sqrt(static_cast<double>(points_.size()) / pointsPerCell));
    const auto startOf = [&](Vec2 point) -> std::size_t& {
        const Cell cell = cellOf(point);
        return cellStarts_[cell.row * side_ + cell.column];
    };

    // A counting sort: each entry counts up to its cell's end, then back down to its start.
    cellStarts_.assign(side_ * side_ + 1, 0);
    for (const Vec2 point : points_) {
        ++startOf(point);
    }
    std::partial_sum(cellStarts_.begin(), cellStarts_.end(), cellStarts_.begin());
    byCell_.resize(points_.size());
    for (std::size_t number = 0; number < points_.size(); ++number) {
        byCell_[--startOf(points_[number])] = number;
    }
}

std::size_t Samples::tally(const Shape& shape, int step) {
    std::size_t held = 0;
    forEachIn(boundsOf(shape), [&](std::size_t point) {
        if (contains(shape, points_[point])) {
            covered_ -= isCovered(point) ? 1 : 0;
            depths_[point] += step;
            covered_ += isCovered(point) ? 1 : 0;
            ++held;
        }
    });
    return held;
}

void Samples::follow(const Change& change) {
    if (points_.empty()) {
        return;
    }
    hits_.resize(document_->level().zones.slotCount());
    bool touched = false;
    for (const auto& [slot, before, after] : change.zones) {
        if (before && after && before->shape == after->shape) {
            continue;
        }
        if (before && std::exchange(hits_[slot], 0) > 0) {
            tally(before->shape, -1);
            touched = true;
        }
        if (after && document_->index().isUsable(slot)) {
            hits_[slot] = tally(after->shape, 1);
            touched |= hits_[slot] > 0;
        }
    }
    if (touched) {
        Q_EMIT changed();
    }
}

} // namespace zonesmith
