#pragma once

#include "inspector_section.h"

namespace zonesmith {

/// The centre and radius of one circle.
class CircleSection : public InspectorSection {
    Q_OBJECT

public:
    explicit CircleSection(Document& document);

private:
    [[nodiscard]] bool applies() const override;
    void showValues() override;

    FieldPair center_;
    NumberField* radius_;
};

} // namespace zonesmith
