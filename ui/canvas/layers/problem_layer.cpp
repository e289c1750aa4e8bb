#include "problem_layer.h"

#include "crowding.h"
#include "drawing.h"
#include "fixing.h"
#include "icons.h"
#include "routes.h"
#include "theme.h"
#include "zonesmith/checks/problem_kinds.h"

#include <QIcon>

namespace zonesmith {
namespace {

constexpr double symbolPixels = 14;

/// A problem's marks as they fall in the view.
struct ProblemInView {
    const Problem* problem = nullptr;
    bool highlighted = false;

    std::vector<Mark> symbols;
    std::vector<QLineF> lines;
    std::vector<QLineF> limits;
    QPointF badge;
};

/// Cut in level pixels: close up, a line is millions of screen pixels long, and Qt would lay out every dash.
std::optional<Segment> segmentWithin(const Box& view, Vec2 from, Vec2 to) {
    double enter = 0;
    double leave = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (const double run = to.*axis - from.*axis; run != 0) {
            const double low = (view.min.*axis - from.*axis) / run;
            const double high = (view.max.*axis - from.*axis) / run;
            enter = std::max(enter, std::min(low, high));
            leave = std::min(leave, std::max(low, high));
        }
    }
    if (enter > leave || !view.intersects(Box::spanning(from, to))) {
        return std::nullopt;
    }
    return Segment{from + (to - from) * enter, from + (to - from) * leave};
}

ProblemInView placeInView(const Problem& problem, const Camera& camera) {
    const Box view = camera.visible(symbolPixels);
    ProblemInView shown{.problem = &problem};
    Box extent;
    for (const Mark& mark : problem.marks) {
        if (mark.kind != Mark::Kind::Line) {
            if (view.contains(mark.at)) {
                shown.symbols.push_back(mark);
            }
        } else if (const auto seen = segmentWithin(view, mark.at, mark.to)) {
            (mark.isLimit ? shown.limits : shown.lines)
                .emplace_back(camera.toScreen(seen->from), camera.toScreen(seen->to));
            extent.include(Box::spanning(mark.at, mark.to));
        }
    }
    // Lines too short to notice get a ring.
    if (shown.symbols.empty() && !shown.lines.empty() && std::max(extent.width(), extent.height()) * camera.zoom < 18) {
        shown.symbols.push_back({Mark::Kind::Spot, extent.center()});
    }
    if (!shown.symbols.empty()) {
        shown.badge = camera.toScreen(shown.symbols.front().at) + QPointF(17, -17);
    } else if (!shown.lines.empty()) {
        const QLineF longest = *std::ranges::max_element(shown.lines, {}, &QLineF::length);
        shown.badge =
            longest.center() + (std::abs(longest.dx()) > std::abs(longest.dy()) ? QPointF(0, -16) : QPointF(16, 0));
    }
    return shown;
}

void drawHalo(QPainter& painter, const Camera& camera, const ProblemInView& shown, QColor color) {
    color.setAlpha(80);
    painter.setPen(QPen(color, 15, Qt::SolidLine, Qt::RoundCap));
    if (shown.problem->way) { // As one stroke, since its many legs overlap.
        QPainterPath way;
        for (const QLineF& leg : shown.lines) {
            if (way.isEmpty() || way.currentPosition() != leg.p1()) {
                way.moveTo(leg.p1());
            }
            way.lineTo(leg.p2());
        }
        painter.strokePath(way, painter.pen());
    } else {
        painter.drawLines(shown.lines.data(), static_cast<int>(shown.lines.size()));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (const Mark& symbol : shown.symbols) {
        painter.drawEllipse(camera.toScreen(symbol.at), 21, 21);
    }
}

/// Outlines alone would seem to blame the walls that they run along.
void shadeHoles(QPainter& painter, const Camera& camera, const Problem& problem, const QColor& color) {
    QPainterPath holes;
    Ring loop;
    for (const Mark& mark : problem.marks) {
        loop.push_back(mark.at);
        if (mark.kind == Mark::Kind::Line && mark.to == loop.front()) {
            holes.addPolygon(toScreen(camera, std::exchange(loop, {})));
        }
    }
    painter.fillPath(holes, faded(color, 90));
}

void drawAsRoute(QPainter& painter, const std::vector<QLineF>& legs, const QColor& color) {
    // All casings first, or a curve of short legs would be a string of beads.
    for (const QPen& pen : {QPen(casingColor, 2.5 + casingPixels), QPen(color, 2.5, Qt::SolidLine, Qt::RoundCap)}) {
        painter.setPen(pen);
        painter.drawLines(legs.data(), static_cast<int>(legs.size()));
    }
    constexpr double stride = 64;
    double toNext = stride / 2;
    for (const QLineF& leg : legs) {
        while (toNext < leg.length()) {
            drawArrow(painter, leg.pointAt((toNext - 9) / leg.length()), leg.pointAt(toNext / leg.length()), color,
                      2.5);
            toNext += stride;
        }
        toNext -= leg.length();
    }
}

/// The icon of the Problems panel, so that colour is not the only sign of severity.
void drawBadge(QPainter& painter, QPointF at, const QIcon& sign) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(themeColors().canvas);
    painter.drawEllipse(at, 10, 10);
    sign.paint(&painter, QRect(at.toPoint() - QPoint(8, 8), QSize(16, 16)));
}

} // namespace

ProblemLayer::ProblemLayer(Document& document) : document_(&document), spotlight_(&document.spotlight()) {
    const auto rankAgain = [this] {
        isRanked_ = false;
        update();
    };
    connect(spotlight_, &Spotlight::moved, this, rankAgain);
    connect(&document, &Document::problemsChanged, this, rankAgain);
    connect(&document, &Document::selectionChanged, this, rankAgain);
}

void ProblemLayer::rank() {
    ranked_.clear();
    for (const Problem& problem : document_->problems()) {
        Box extent;
        for (const Mark& mark : problem.marks) {
            extent.include(Box::spanning(mark.at, mark.kind == Mark::Kind::Line ? mark.to : mark.at));
        }
        ranked_.push_back({ranked_.size(), extent, spotlight_->isOn(problem), concerns(problem, document_->selection()),
                           problem.severity});
    }
    std::ranges::stable_sort(ranked_, std::greater(),
                             [](const Ranked& one) { return std::tuple(one.highlighted, one.selected, one.severity); });
    isRanked_ = true;
}

std::vector<const ProblemLayer::Ranked*> ProblemLayer::candidates(const Camera& camera) const {
    constexpr std::size_t thousands = 2000;
    constexpr int squarePixels = 48;
    const Box view = camera.visible(symbolPixels);
    std::vector<const Ranked*> found;
    for (const Ranked& one : ranked_) {
        if (one.extent.intersects(view)) {
            found.push_back(&one);
        }
    }
    if (found.size() > thousands) {
        Crowding squares(camera.size, squarePixels);
        std::erase_if(found, [&](const Ranked* one) {
            const bool isSmall = std::max(one->extent.width(), one->extent.height()) * camera.zoom < squarePixels;
            return isSmall && !squares.claim(camera.toScreen(one->extent.center()));
        });
    }
    return found;
}

void ProblemLayer::draw(QPainter& painter, const Camera& camera) {
    if (!isRanked_ || ranked_.size() != document_->problems().size()) {
        rank();
    }
    std::vector<ProblemInView> inView;
    std::size_t markCount = 0;
    for (const Ranked* candidate : candidates(camera)) {
        ProblemInView shown = placeInView(document_->problems()[candidate->problem], camera);
        if (!shown.symbols.empty() || !shown.lines.empty() || !shown.limits.empty()) {
            shown.highlighted = candidate->highlighted;
            markCount += shown.symbols.size() + shown.lines.size();
            inView.push_back(std::move(shown));
        }
    }

    const bool isCrowded = markCount > 150;
    Crowding symbols(camera.size, isCrowded ? 48 : 8);
    Crowding lines(camera.size, 24);
    for (ProblemInView& shown : inView) {
        std::erase_if(shown.symbols, [&](const Mark& mark) { return !symbols.claim(camera.toScreen(mark.at)); });
        // A route with legs missing would mislead.
        if (isCrowded && !isAboutRoute(*shown.problem)) {
            std::erase_if(shown.lines, [&](const QLineF& line) { return !lines.claim(line.center()); });
        }
    }

    const QIcon errorSign = icon("error", themeColors().error);
    const QIcon warningSign = icon("warning", themeColors().warning);
    for (auto shown = inView.rbegin(); shown != inView.rend(); ++shown) {
        const bool isError = shown->problem->severity == Severity::Error;
        // The light theme's warning colour is made for text, and is lost on a dark casing.
        const QColor color = isError ? themeColors().error : QColor(255, 170, 20);
        if (shown->highlighted && shown->problem->is(kinds::notCovered)) {
            shadeHoles(painter, camera, *shown->problem, color);
        } else if (shown->highlighted) {
            drawHalo(painter, camera, *shown, color);
        }
        // Walls may be of any colour, the error's too.
        for (const QPen& pen : {QPen(Qt::black, 5), QPen(QColor(80, 240, 255), 2.5)}) {
            painter.setPen(pen);
            painter.drawLines(shown->limits.data(), static_cast<int>(shown->limits.size()));
        }
        if (isAboutRoute(*shown->problem)) {
            drawAsRoute(painter, shown->lines, color);
        } else {
            for (const QLineF& line : shown->lines) {
                drawCasedLine(painter, line.p1(), line.p2(), color, 3, isError ? Qt::SolidLine : Qt::DashLine);
            }
        }
        for (const Mark& symbol : shown->symbols) {
            drawMark(painter, camera, symbol, color);
        }
        const bool isDrawn = !shown->symbols.empty() || !shown->lines.empty();
        if (shown->highlighted || (isDrawn && !isCrowded)) {
            drawBadge(painter, shown->badge, isError ? errorSign : warningSign);
        }
    }
}

} // namespace zonesmith
