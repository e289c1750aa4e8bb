#pragma once

#include "canvas_layer.h"
#include "spotlight.h"

namespace zonesmith {

/// The marks of the problems in view. Where they crowd, the highlighted one wins, then the selection, then errors.
class ProblemLayer : public CanvasLayer {
public:
    explicit ProblemLayer(Document& document);

protected:
    void draw(QPainter& painter, const Camera& camera) override;

private:
    struct Ranked {
        std::size_t problem = 0;
        Box extent; ///< Of its marks.
        bool highlighted = false;
        bool selected = false;
        Severity severity = Severity::Error;
    };

    void rank();
    /// By rank. Of thousands, only the first in each square of the screen.
    [[nodiscard]] std::vector<const Ranked*> candidates(const Camera& camera) const;

    Document* document_;
    const Spotlight* spotlight_;
    std::vector<Ranked> ranked_;
    bool isRanked_ = false;
};

} // namespace zonesmith
