#pragma once

#include "inspector_section.h"

namespace zonesmith {

/// The position and size of one rectangle.
class RectangleSection : public InspectorSection {
    Q_OBJECT

public:
    explicit RectangleSection(Document& document);

private:
    [[nodiscard]] bool applies() const override;
    void showValues() override;
    void setPosition(Axis axis, double value);
    void setExtent(Axis axis, double value);

    FieldPair position_;
    FieldPair size_;
};

} // namespace zonesmith
