#include "heat_layer.h"

#include "unentered_layer.h"

#include <QPainter>

#include <array>
#include <cmath>

namespace zonesmith {
namespace {

/// From 0 to 1. It brightens all the way, so it reads without its hues too. The map shows through.
QColor heatColor(double heat) {
    constexpr std::array stops{QColor(70, 40, 160, 120), QColor(165, 45, 150, 150), QColor(240, 90, 70, 170),
                               QColor(255, 175, 50, 185), QColor(255, 250, 190, 215)};
    const double place = std::clamp(heat, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto mixed = [&](auto channel) {
        return qRound(
            std::lerp((stops[stop].*channel)(), (stops[stop + 1].*channel)(), place - static_cast<double>(stop)));
    };
    return {mixed(&QColor::red), mixed(&QColor::green), mixed(&QColor::blue), mixed(&QColor::alpha)};
}

/// Logarithmic: players who stand still would otherwise outshine every path.
double heatOf(std::uint32_t count, std::uint32_t peak) { return peak > 1 ? std::log(count) / std::log(peak) : 1; }

} // namespace

HeatLayer::HeatLayer(Document& document) : samples_(&document.samples()) {
    connect(samples_, &Samples::replaced, this, [this] {
        squares_ = {};
        update();
    });
}

void HeatLayer::draw(QPainter& painter, const Camera& camera) {
    if (!samples_->isHeatMap() || camera.size.isEmpty()) {
        return;
    }
    constexpr double smallestSquarePixels = 4;
    const double size = std::exp2(std::ceil(std::log2(smallestSquarePixels / camera.zoom)));
    const Box view = camera.visible();
    if (squares_.isNull() || size != squareSize_ || !counted_.contains(view.min) || !counted_.contains(view.max)) {
        squareSize_ = size;
        count(view.grown(std::max(view.width(), view.height()) / 2));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(camera.toScreen(counted_), squares_);
}

void HeatLayer::count(const Box& area) {
    const Vec2 corner = Vec2{std::floor(area.min.x / squareSize_), std::floor(area.min.y / squareSize_)} * squareSize_;
    const double columns = std::ceil(area.width() / squareSize_) + 1;
    const double rows = std::ceil(area.height() / squareSize_) + 1;
    counted_ = {corner, corner + Vec2{columns, rows} * squareSize_};
    const auto width = static_cast<std::size_t>(columns);
    std::vector<std::uint32_t> counts(width * static_cast<std::size_t>(rows));
    for (const Vec2 point : samples_->points()) {
        const double x = (point.x - corner.x) / squareSize_;
        const double y = (point.y - corner.y) / squareSize_;
        if (x >= 0 && x < columns && y >= 0 && y < rows) {
            ++counts[static_cast<std::size_t>(y) * width + static_cast<std::size_t>(x)];
        }
    }
    peak_ = std::ranges::max(counts);

    std::array<QRgb, 256> shades{};
    for (std::size_t shade = 0; shade < shades.size(); ++shade) {
        shades[shade] = qPremultiply(heatColor(static_cast<double>(shade) / 255).rgba());
    }
    squares_ = QImage(static_cast<int>(columns), static_cast<int>(rows), QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(counts, reinterpret_cast<QRgb*>(squares_.bits()), [&](std::uint32_t count) {
        return count == 0 ? QRgb{0} : shades[static_cast<std::size_t>(255 * heatOf(count, peak_))];
    });
}

void HeatLegendLayer::draw(QPainter& painter, const Camera& camera) {
    if (!samples_->isHeatMap()) {
        return;
    }
    constexpr double padding = 10;
    const QString title = tr("Points in each %1 × %1 square").arg(numberText(heat_->squareSize()));
    const double line = painter.fontMetrics().height() + 2;
    const QSizeF size(std::max(painter.fontMetrics().horizontalAdvance(title), 150), 4 * line);
    QRectF row(2 * padding, camera.size.height() - 2 * padding - size.height(), size.width(), line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(12, 16, 24, 225));
    painter.drawRoundedRect(QRectF(row.topLeft(), size).adjusted(-padding, -padding / 2, padding, padding), 5, 5);
    painter.setPen(Qt::white);
    painter.drawText(row, Qt::AlignVCenter, title);

    row.translate(0, line);
    QLinearGradient ramp(row.topLeft(), row.topRight());
    for (const double heat : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        ramp.setColorAt(heat, heatColor(heatOf(1, heat_->peak()) + heat));
    }
    painter.fillRect(row.adjusted(0, 4, 0, -2), ramp);

    row.translate(0, line);
    const std::uint32_t peak = heat_->peak();
    painter.drawText(row, Qt::AlignLeft, peak == 0 ? tr("None in view") : QString("1"));
    if (peak > 1) {
        painter.drawText(row, Qt::AlignRight, QString("%L1").arg(peak));
    }
    if (peak >= 9) {
        painter.drawText(row, Qt::AlignHCenter, QString("%L1").arg(qRound(std::sqrt(peak))));
    }

    row.translate(0, line + 2);
    QPainterPath swatch;
    swatch.addRect(row.left(), row.top() + 1, 26, line - 2);
    painter.drawText(row.adjusted(34, 0, 0, 0), Qt::AlignVCenter, tr("Nobody entered"));
    drawUnentered(painter, swatch, {});
}

} // namespace zonesmith
