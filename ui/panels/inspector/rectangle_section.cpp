#include "rectangle_section.h"

#include "number_field.h"

namespace zonesmith {
namespace {

/// `to - from` without the noise of binary subtraction: from 0.1 to 0.3 is 0.2.
double plainExtent(double from, double to) {
    const double magnitude = std::max({std::abs(from), std::abs(to), 1.0});
    return QString::number(to - from, 'f', 13 - static_cast<int>(std::log10(magnitude))).toDouble();
}

} // namespace

RectangleSection::RectangleSection(Document& document) : InspectorSection(document, tr("Rectangle")) {
    position_ =
        addPair(tr("Position"), tr("Left"), tr("Top"), [this](Axis axis, double value) { setPosition(axis, value); });
    size_ = addPair(tr("Size"), tr("Width"), tr("Height"), [this](Axis axis, double value) { setExtent(axis, value); });
    size_.x->setRange(0, 2 * maxCoordinate);
    size_.y->setRange(0, 2 * maxCoordinate);
}

bool RectangleSection::applies() const { return onlyZone() && onlyZone()->shape.kind == ShapeKind::Rect; }

void RectangleSection::showValues() {
    const Box box = boundsOf(onlyZone()->shape);
    position_.setValue(box.min);
    size_.setValue({plainExtent(box.min.x, box.max.x), plainExtent(box.min.y, box.max.y)});
}

void RectangleSection::setPosition(Axis axis, double value) {
    editShape(tr("Move Zone"), [&](Shape& shape) {
        Box box = boundsOf(shape);
        const double extent = box.max.*axis - box.min.*axis;
        box.min.*axis = rounded(std::min(value, maxCoordinate - extent));
        box.max.*axis = rounded(box.min.*axis + extent);
        shape = Shape::rect(box);
    });
}

void RectangleSection::setExtent(Axis axis, double value) {
    editShape(tr("Resize Zone"), [&](Shape& shape) {
        Box box = boundsOf(shape);
        box.max.*axis = rounded(box.min.*axis + value);
        shape = Shape::rect(Box::spanning(box.min, box.max));
    });
}

} // namespace zonesmith
