#include "circle_section.h"

#include "number_field.h"

namespace zonesmith {

CircleSection::CircleSection(Document& document)
    : InspectorSection(document, tr("Circle")), radius_(new NumberField(tr("Radius"))) {
    center_ = addPair(tr("Centre"), tr("Centre X"), tr("Centre Y"), [this](Axis axis, double value) {
        editShape(tr("Move Zone"), [&](Shape& shape) { shape.center.*axis = rounded(value); });
    });
    radius_->setRange(0, maxCoordinate);
    addRow(tr("Radius"), radius_);
    connect(radius_, &NumberField::edited, this, [this](double radius) {
        editShape(tr("Resize Zone"), [&](Shape& shape) { shape.radius = rounded(radius); });
    });
}

bool CircleSection::applies() const { return onlyZone() && onlyZone()->shape.kind == ShapeKind::Circle; }

void CircleSection::showValues() {
    center_.setValue(onlyZone()->shape.center);
    radius_->setValue(onlyZone()->shape.radius);
}

} // namespace zonesmith
