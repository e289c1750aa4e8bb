#pragma once

#include <QImage>
#include <QLineF>

#include <span>
#include <vector>

namespace zonesmith {

/// Antialiased fills and strokes, written straight into a premultiplied image. All measures are in its pixels.
///
/// QPainter spends microseconds on the smallest path, and far more on a wide pen, which it turns into a polygon.
class OutlineRaster {
public:
    struct Stroke {
        QRgb color = 0; ///< Premultiplied, as are the other colours.
        double width = 0;
    };

    /// Nothing is written outside `clip`.
    OutlineRaster(QImage& image, const QRect& clip);

    void fillRect(const QRect& rect, QRgb color);
    /// The inside of closed rings, by the even-odd rule. It costs their bounds' area, so they should be small.
    void fill(std::span<const QLineF> edges, QRgb color);
    /// One pixel wide, for short edges on or near the image.
    void hairline(std::span<const QLineF> edges, QRgb color);
    /// With round joins, over a wider `casing`.
    void stroke(std::span<const QLineF> edges, Stroke line, Stroke casing);

private:
    void addCoverage(const QLineF& edge, int columns);
    void measureFrom(const QLineF& edge, double reach);
    [[nodiscard]] QRgb& pixel(int x, int y) { return pixels_[y * stride_ + x]; }

    QRgb* pixels_;
    std::ptrdiff_t stride_;
    QRect clip_;
    std::vector<float> steps_; ///< By how much each pixel's coverage differs from that of the one to its left.
    std::vector<float>
        nearness_; ///< For each pixel of the clip: the stroke's reach squared, less its distance squared.
    std::vector<QPoint> measured_; ///< The pixels whose nearness is not 0.
};

} // namespace zonesmith
