#include "sample_layer.h"

#include <QPainter>

#include <array>

namespace zonesmith {
namespace {

constexpr QColor coveredSampleColor(70, 235, 150);
constexpr QColor uncoveredSampleColor(255, 120, 100);
constexpr int sampleSpriteReach = 4;

QImage clearImage(QSize size, double pixelRatio) {
    QImage image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    return image;
}

QImage sampleSprite(bool covered, double pixelRatio) {
    QImage sprite = clearImage(QSize(2, 2) * sampleSpriteReach, pixelRatio);
    QPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(sampleSpriteReach, sampleSpriteReach);
    if (covered) {
        painter.setPen(QPen(QColor(12, 16, 24, 190), 1));
        painter.setBrush(coveredSampleColor);
        painter.drawEllipse(QPointF(), 2.6, 2.6);
    } else {
        const QList<QLineF> strokes{{-2, -2, 2, 2}, {-2, 2, 2, -2}};
        painter.setPen(QPen(QColor(12, 16, 24, 120), 2.8));
        painter.drawLines(strokes);
        painter.setPen(QPen(uncoveredSampleColor, 1.5));
        painter.drawLines(strokes);
    }
    return sprite;
}

} // namespace

SampleLayer::SampleLayer(Document& document) : samples_(&document.samples()) {
    connect(samples_, &Samples::changed, this, [this] {
        picture_ = {};
        update();
    });
}

void SampleLayer::draw(QPainter& painter, const Camera& camera) {
    if (samples_->points().empty() || samples_->isHeatMap() || camera.size.isEmpty()) {
        return;
    }
    const double pixelRatio = painter.device()->devicePixelRatioF();
    if (picture_.isNull() || pictured_ != camera || picture_.devicePixelRatio() != pixelRatio) {
        render(camera, pixelRatio);
    }
    painter.drawImage(QPointF(), picture_);
}

void SampleLayer::render(const Camera& camera, double pixelRatio) {
    constexpr std::size_t mostSprites = 12'000;
    picture_ = clearImage(camera.size, pixelRatio);
    pictured_ = camera;
    std::vector<std::size_t> inView;
    samples_->forEachIn(camera.visible(sampleSpriteReach), [&](std::size_t point) { inView.push_back(point); });

    if (inView.size() <= mostSprites) {
        const std::array sprites{sampleSprite(false, pixelRatio), sampleSprite(true, pixelRatio)};
        QPainter painter(&picture_);
        for (const std::size_t point : inView) {
            painter.drawImage(camera.toScreen(samples_->points()[point]) - QPointF(1, 1) * sampleSpriteReach,
                              sprites[samples_->isCovered(point) ? 1 : 0]);
        }
        return;
    }
    // Too many for symbols: a pixel each, and the uncovered ones darker, so that they still differ by more than hue.
    const QRgb covered = coveredSampleColor.rgb();
    const QRgb uncovered = uncoveredSampleColor.darker(150).rgb();
    for (const std::size_t point : inView) {
        const QPoint pixel = (camera.toScreen(samples_->points()[point]) * pixelRatio).toPoint();
        if (picture_.valid(pixel)) {
            picture_.setPixel(pixel, samples_->isCovered(point) ? covered : uncovered);
        }
    }
}

} // namespace zonesmith
