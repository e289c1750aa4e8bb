#include "outline_raster.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace zonesmith {
namespace {

/// Every channel times `share` / 256, two at a time.
QRgb scaledChannels(QRgb color, std::uint32_t share) {
    return ((color & 0xff00ffU) * share >> 8U & 0xff00ffU) | ((color >> 8U & 0xff00ffU) * share & 0xff00ff00U);
}

/// `share` is the pixel's coverage, out of 256.
void blendInto(QRgb& pixel, QRgb color, int share) {
    const QRgb source = scaledChannels(color, static_cast<std::uint32_t>(share));
    pixel = source + scaledChannels(pixel, 256 - (source >> 24U));
}

int shareOf(float coverage) { return std::min(std::max(static_cast<int>(coverage * 256), 0), 256); }

/// Quicker than `std::floor`, for places on or near the image.
int pixelOf(double place) {
    constexpr int margin = 1 << 16;
    return static_cast<int>(place + margin) - margin;
}

/// The first and last pixel from `least` to `most` that have their centres between `low` and `high`.
std::pair<int, int> centersBetween(double low, double high, int least, int most) {
    // Clamped, the values are not negative, so a cast rounds them down.
    return {static_cast<int>(std::clamp(low + 0.5, 1.0 * least, most + 1.0)),
            static_cast<int>(std::clamp(high + 0.5, 1.0 * least, most + 1.0)) - 1};
}

} // namespace

OutlineRaster::OutlineRaster(QImage& image, const QRect& clip)
    : pixels_(reinterpret_cast<QRgb*>(image.bits())), stride_(image.bytesPerLine() / 4), clip_(clip & image.rect()),
      nearness_(static_cast<std::size_t>(clip_.width()) * static_cast<std::size_t>(clip_.height())) {}

void OutlineRaster::fillRect(const QRect& rect, QRgb color) {
    for (int y = std::max(rect.top(), clip_.top()); y <= std::min(rect.bottom(), clip_.bottom()); ++y) {
        for (int x = std::max(rect.left(), clip_.left()); x <= std::min(rect.right(), clip_.right()); ++x) {
            blendInto(pixel(x, y), color, 256);
        }
    }
}

void OutlineRaster::fill(std::span<const QLineF> edges, QRgb color) {
    if (edges.empty()) {
        return;
    }
    QPointF low = edges.front().p1();
    QPointF high = low;
    for (const QLineF& edge : edges) {
        low = {std::min(low.x(), edge.x1()), std::min(low.y(), edge.y1())};
        high = {std::max(high.x(), edge.x1()), std::max(high.y(), edge.y1())};
    }
    const QPoint corner(pixelOf(low.x() - 1e-6), pixelOf(low.y() - 1e-6));
    const int columns = static_cast<int>(high.x() - corner.x()) + 3;
    const int rows = static_cast<int>(high.y() - corner.y()) + 1;
    steps_.assign(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows), 0);
    for (const QLineF& edge : edges) {
        addCoverage(edge.translated(-corner), columns);
    }
    const int lastColumn = std::min(columns - 3, clip_.right() - corner.x());
    for (int row = std::max(0, clip_.top() - corner.y()); row < rows && corner.y() + row <= clip_.bottom(); ++row) {
        const float* steps = steps_.data() + std::ptrdiff_t{row} * columns;
        float winding = 0;
        for (int column = 0; column <= lastColumn; ++column) {
            winding += steps[column];
            if (corner.x() + column >= clip_.left()) {
                // The distance to the nearest even winding.
                const int turns = static_cast<int>(winding * 256) & 511;
                blendInto(pixel(corner.x() + column, corner.y() + row), color, 256 - std::abs(256 - turns));
            }
        }
    }
}

void OutlineRaster::addCoverage(const QLineF& edge, int columns) {
    if (edge.dy() == 0) {
        return;
    }
    const auto [top, bottom] = std::minmax({edge.y1(), edge.y2()});
    const auto [leftmost, rightmost] = std::minmax({edge.x1(), edge.x2()});
    const double slope = edge.dx() / edge.dy();
    double from = edge.dy() > 0 ? edge.x1() : edge.x2();
    for (int row = static_cast<int>(top); row < bottom; ++row) {
        const double height = std::min(bottom, row + 1.0) - std::max(top, 1.0 * row);
        const double to = std::clamp(from + slope * height, leftmost, rightmost);
        const auto [left, right] = std::minmax({from, to});
        const double weight = std::copysign(height, edge.dy());
        float* steps = steps_.data() + std::ptrdiff_t{row} * columns;
        // Each piece of the edge covers the part of its own pixel to its right, and all of the later pixels.
        const int first = static_cast<int>(left);
        const int last = static_cast<int>(right);
        for (int column = first; column <= last; ++column) {
            const double start = std::max(left, 1.0 * column);
            const double end = std::min(right, column + 1.0);
            const double piece = first == last ? weight : weight * (end - start) / (right - left);
            const double uncovered = piece * ((start + end) / 2 - column);
            steps[column] += static_cast<float>(piece - uncovered);
            steps[column + 1] += static_cast<float>(uncovered);
        }
        from = to;
    }
}

void OutlineRaster::hairline(std::span<const QLineF> edges, QRgb color) {
    const auto plot = [clip = clip_, color, this](int x, int y, int share) {
        if (x >= clip.left() && x <= clip.right() && y >= clip.top() && y <= clip.bottom()) {
            blendInto(pixel(x, y), color, share);
        }
    };
    for (const QLineF& edge : edges) {
        // Each step along the longer axis is shared between the two nearest pixels across it.
        const bool isSteep = std::abs(edge.dy()) > std::abs(edge.dx());
        const QPointF from = isSteep ? edge.p1().transposed() : edge.p1();
        const QPointF to = isSteep ? edge.p2().transposed() : edge.p2();
        const double start = std::min(from.x(), to.x());
        const double end = std::max(from.x(), to.x());
        const double slope = start < end ? (to.y() - from.y()) / (to.x() - from.x()) : 0;
        for (int along = pixelOf(start); along < end; ++along) {
            const double enter = std::max(start, 1.0 * along);
            const double leave = std::min(end, along + 1.0);
            const double exact = from.y() + ((enter + leave) / 2 - from.x()) * slope - 0.5;
            const int across = pixelOf(exact);
            const int whole = static_cast<int>((leave - enter) * 256);
            const int second = static_cast<int>(whole * (exact - across));
            plot(isSteep ? across : along, isSteep ? along : across, whole - second);
            plot(isSteep ? across + 1 : along, isSteep ? along : across + 1, second);
        }
    }
}

void OutlineRaster::stroke(std::span<const QLineF> edges, Stroke line, Stroke casing) {
    // A pixel's coverage falls from 1 to 0 as its centre goes from half a pixel inside the stroke to half outside.
    const auto lineReach = static_cast<float>(line.width + 1) / 2;
    const float reach = std::max(lineReach, static_cast<float>(casing.width + 1) / 2);
    for (const QLineF& edge : edges) {
        measureFrom(edge, reach);
    }
    for (const QPoint at : measured_) {
        float& nearness = nearness_.data()[(at.y() - clip_.top()) * clip_.width() + at.x() - clip_.left()];
        const float away = std::sqrt(std::max(0.0F, reach * reach - std::exchange(nearness, 0.0F)));
        blendInto(pixel(at.x(), at.y()), casing.color, shareOf(reach - away));
        blendInto(pixel(at.x(), at.y()), line.color, shareOf(lineReach - away));
    }
    measured_.clear();
}

void OutlineRaster::measureFrom(const QLineF& edge, double reach) {
    const auto [leftmost, rightmost] = std::minmax({edge.x1(), edge.x2()});
    const auto [top, bottom] = std::minmax({edge.y1(), edge.y2()});
    const auto [firstRow, lastRow] = centersBetween(top - reach, bottom + reach, clip_.top(), clip_.bottom());
    if (firstRow > lastRow || rightmost + reach < clip_.left() || leftmost - reach > clip_.right() + 1) {
        return;
    }
    const double lengthSquared = edge.dx() * edge.dx() + edge.dy() * edge.dy();
    const QPointF toShare = lengthSquared > 1e-12 ? (edge.p2() - edge.p1()) / lengthSquared : QPointF();
    // A row meets the band around a sloping edge in a run of this half width.
    const bool isLevel = std::abs(edge.dy()) < 1;
    const double slope = isLevel ? 0 : edge.dx() / edge.dy();
    const double halfRun = isLevel ? rightmost - leftmost + reach : reach * std::sqrt(1 + slope * slope);
    for (int row = firstRow; row <= lastRow; ++row) {
        const double y = row + 0.5 - edge.y1();
        const double crossing = edge.x1() + y * slope;
        const auto [first, last] =
            centersBetween(std::max(crossing - halfRun, leftmost - reach),
                           std::min(crossing + halfRun, rightmost + reach), clip_.left(), clip_.right());
        float* nearnesses = nearness_.data() + std::ptrdiff_t{row - clip_.top()} * clip_.width();
        for (int column = first; column <= last; ++column) {
            const double x = column + 0.5 - edge.x1();
            const double along = std::min(std::max(x * toShare.x() + y * toShare.y(), 0.0), 1.0);
            const QPointF away(x - along * edge.dx(), y - along * edge.dy());
            const auto nearness = static_cast<float>(reach * reach - QPointF::dotProduct(away, away));
            float& held = nearnesses[column - clip_.left()];
            if (held == 0 && nearness > 0) {
                measured_.emplace_back(column, row);
            }
            held = std::max(held, nearness);
        }
    }
}

} // namespace zonesmith
