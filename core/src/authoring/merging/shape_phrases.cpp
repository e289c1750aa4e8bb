#include "shape_phrases.h"

#include "zonesmith/base/json.h"

#include <algorithm>
#include <cmath>

namespace zonesmith::merging {
namespace {

/// Hides the rounding of a subtraction, so that 0.3 - 0.1 reads 0.2.
std::string lengthText(double length) {
    const double rounded = std::round(length * 1e6) / 1e6;
    return formatNumber(rounded == 0 ? length + 0.0 : rounded);
}

std::string pointText(Vec2 point) { return '(' + lengthText(point.x) + ", " + lengthText(point.y) + ')'; }

std::string sizeText(const Box& box) { return lengthText(box.width()) + " x " + lengthText(box.height()); }

std::string countText(std::size_t count, const char* one, const char* many) {
    return std::to_string(count) + ' ' + (count == 1 ? one : many);
}

std::string withMove(const std::string& phrase, Vec2 offset) {
    return offset == Vec2{} ? phrase : phrase + " and " + movePhrase(offset);
}

std::vector<Vec2> allVertices(const Shape& shape) {
    std::vector<Vec2> vertices;
    forEachEdge(shape, [&](std::size_t, const Segment& edge) { vertices.push_back(edge.from); });
    return vertices;
}

/// For two shapes with as many vertices as each other, and at least one.
std::string vertexPhrase(const Shape& before, const Shape& after) {
    const std::vector<Vec2> from = allVertices(before);
    const std::vector<Vec2> to = allVertices(after);
    const Box oldBox = boundsOf(from);
    const Box newBox = boundsOf(to);
    const auto isNear = [](double a, double b, double tolerance) { return std::abs(a - b) <= tolerance; };
    const Vec2 offset = to.front() - from.front();
    std::vector<std::size_t> moved;
    bool isShifted = true;
    bool isScaled = true;
    for (std::size_t index = 0; index < from.size(); ++index) {
        if (from[index] != to[index]) {
            moved.push_back(index);
        }
        const Vec2 step = to[index] - from[index];
        isShifted = isShifted && isNear(step.x, offset.x, 1e-6) && isNear(step.y, offset.y, 1e-6);
        const Vec2 was = from[index] - oldBox.min;
        const Vec2 is = to[index] - newBox.min;
        isScaled = isScaled && isNear(was.x * newBox.width(), is.x * oldBox.width(), 0.002 * oldBox.width()) &&
                   isNear(was.y * newBox.height(), is.y * oldBox.height(), 0.002 * oldBox.height());
    }
    if (moved.empty()) {
        return "outline and holes rearranged";
    }
    if (moved.size() == 1) {
        return "vertex " + std::to_string(moved[0]) + ' ' + movePhrase(to[moved[0]] - from[moved[0]]);
    }
    if (isShifted) {
        return movePhrase(offset);
    }
    if (isScaled && sizeText(oldBox) != sizeText(newBox)) {
        return withMove("resized from " + sizeText(oldBox) + " to " + sizeText(newBox), newBox.min - oldBox.min);
    }
    return "reshaped, with " + std::to_string(moved.size()) + " of " + std::to_string(from.size()) + " vertices moved";
}

} // namespace

std::string shapeInWords(const Shape& shape) {
    if (shape.kind == ShapeKind::Circle) {
        return "a circle of radius " + lengthText(shape.radius) + " at " + pointText(shape.center);
    }
    if (shape.outline.empty()) {
        return "a polygon with no vertices";
    }
    const Box box = boundsOf(shape.outline);
    const std::string size =
        shape.kind == ShapeKind::Polygon ? countText(shape.outline.size(), "vertex", "vertices") : sizeText(box);
    return "a " + std::string(shape.kind == ShapeKind::Rect ? "rectangle" : nameOf(shape.kind)) + " of " + size +
           " at " + pointText(box.min);
}

std::string movePhrase(Vec2 offset) { return "moved by " + pointText(offset); }

std::string shapeChangePhrase(const std::optional<Shape>& before, const Shape& after) {
    if (!before) {
        return "drawn as " + shapeInWords(after);
    }
    if (before->kind != after.kind || before->outline.empty() != after.outline.empty()) {
        return "changed from " + shapeInWords(*before) + " to " + shapeInWords(after);
    }
    if (after.kind == ShapeKind::Circle) {
        const Vec2 offset = after.center - before->center;
        return before->radius == after.radius
                   ? movePhrase(offset)
                   : withMove("resized from radius " + lengthText(before->radius) + " to " + lengthText(after.radius),
                              offset);
    }
    const auto countChange = [](std::size_t from, std::size_t to, const char* one, const char* many) {
        return "reshaped, with " + countText(std::max(from, to) - std::min(from, to), one, many) +
               (to > from ? " added" : " removed");
    };
    if (before->holes.size() != after.holes.size()) {
        return countChange(before->holes.size(), after.holes.size(), "hole", "holes");
    }
    if (before->vertexCount() != after.vertexCount()) {
        return countChange(before->vertexCount(), after.vertexCount(), "vertex", "vertices");
    }
    return after.vertexCount() == 0 ? "reshaped" : vertexPhrase(*before, after);
}

} // namespace zonesmith::merging
