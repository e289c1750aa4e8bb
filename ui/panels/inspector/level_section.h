#pragma once

#include "inspector_section.h"

namespace zonesmith {

/// The level's own settings, shown while nothing is selected.
class LevelSection : public InspectorSection {
    Q_OBJECT

public:
    explicit LevelSection(Document& document);

private:
    [[nodiscard]] bool applies() const override;
    void showValues() override;

    QLabel* contents_;
    NumberField* precision_;
};

} // namespace zonesmith
