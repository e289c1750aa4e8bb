#pragma once

#include "canvas_layer.h"
#include "samples.h"

#include <QImage>

namespace zonesmith {

/// Imported points, counted into squares of a few screen pixels. They are counted again only when the zoom doubles or
/// halves, or a pan leaves the counted area.
class HeatLayer : public CanvasLayer {
public:
    explicit HeatLayer(Document& document);

    /// In level pixels.
    [[nodiscard]] double squareSize() const { return squareSize_; }
    /// The most points in one square, in or near the view.
    [[nodiscard]] std::uint32_t peak() const { return peak_; }

protected:
    void draw(QPainter& painter, const Camera& camera) override;

private:
    void count(const Box& area);

    const Samples* samples_;
    QImage squares_; ///< A pixel for each. Null when out of date.
    Box counted_;
    double squareSize_ = 0;
    std::uint32_t peak_ = 0;
};

/// What the heat map's colours and the hatching mean.
class HeatLegendLayer : public CanvasLayer {
    Q_OBJECT

public:
    HeatLegendLayer(Document& document, const HeatLayer& heat) : samples_(&document.samples()), heat_(&heat) {}

protected:
    void draw(QPainter& painter, const Camera& camera) override;

private:
    const Samples* samples_;
    const HeatLayer* heat_;
};

} // namespace zonesmith
