#pragma once

#include "tool.h"

namespace zonesmith {

/// Drags out a rubber band.
class BandGesture : public Gesture {
public:
    BandGesture(Vec2 start, std::function<void(const Box&)> caught) : start_(start), caught_(std::move(caught)) {}

    void move(const ToolInput& input) override { band_ = Box::spanning(start_, input.world); }
    void finish() override { caught_(band_); }
    void draw(QPainter& painter, const Camera& camera) override;

private:
    Vec2 start_;
    Box band_;
    std::function<void(const Box&)> caught_;
};

} // namespace zonesmith
