#pragma once

#include "canvas_input.h"
#include "document.h"
#include "preferences.h"

namespace zonesmith {

/// Decides the coordinates that a pointer position stands for, and marks what it snapped to.
class Snapper {
public:
    Snapper(Document& document, const Preferences& preferences) : document_(&document), preferences_(&preferences) {}

    /// Always rounded to the level's precision. Ctrl suspends snapping.
    Vec2 snap(const ToolInput& input);

    void reset() { snapped_.reset(); }
    void draw(QPainter& painter, const Camera& camera) const;

private:
    Document* document_;
    const Preferences* preferences_;
    std::optional<Vec2> snapped_;
};

} // namespace zonesmith
