#pragma once

#include "inspector_section.h"

namespace zonesmith {

class GestureSlider;

/// The Tiled or LDtk map behind the zones, shown while nothing is selected.
class MapSection : public InspectorSection {
    Q_OBJECT

public:
    explicit MapSection(Document& document);

private:
    [[nodiscard]] bool applies() const override { return selection().empty() && level().settings.map; }
    void showValues() override;

    QLabel* file_;
    GestureSlider* opacity_;
};

} // namespace zonesmith
