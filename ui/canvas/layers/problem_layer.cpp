#include "problem_layer.h"

#include "crowding.h"
#include "drawing.h"
#include "theme.h"

namespace zonesmith {

ProblemLayer::ProblemLayer(Document& document) : document_(&document) {}

void ProblemLayer::draw(QPainter& painter, const Camera& camera) {
    struct Shown {
        const Mark* mark;
        bool selected;
        Severity severity;
    };
    const Selection& selection = document_->selection();
    const Box view = camera.visible(14);
    std::vector<Shown> shown;
    for (const Problem& problem : document_->problems()) {
        for (const Mark& mark : problem.marks) {
            if (view.intersects(Box::spanning(mark.at, mark.kind == Mark::Kind::Line ? mark.to : mark.at))) {
                const bool selected = problem.probe
                                          ? selection.hasProbe(*problem.probe)
                                          : !problem.zones.empty() && selection.hasZone(problem.zones.front());
                shown.push_back({&mark, selected, problem.severity});
            }
        }
    }
    std::ranges::stable_sort(shown, std::greater(),
                             [](const Shown& one) { return std::pair(one.selected, one.severity); });

    constexpr std::size_t crowd = 150;
    const int spacing = shown.size() > crowd ? 48 : 8;
    Crowding points(camera.size, spacing);
    Crowding lines(camera.size, spacing);
    std::erase_if(shown, [&](const Shown& one) {
        if (one.mark->kind != Mark::Kind::Line) {
            return !points.claim(camera.toScreen(one.mark->at));
        }
        // A line may cross the view with its middle far outside.
        const Vec2 middle = midpoint(one.mark->at, one.mark->to);
        return camera.visible().contains(middle) && !lines.claim(camera.toScreen(middle));
    });
    for (auto one = shown.rbegin(); one != shown.rend(); ++one) {
        drawMark(painter, camera, *one->mark,
                 one->severity == Severity::Error ? themeColors().error : themeColors().warning);
    }
}

} // namespace zonesmith
