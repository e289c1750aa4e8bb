#pragma once

#include "inspector_section.h"

class QCheckBox;

namespace zonesmith {

/// The verdict on the selected zones, and whether their polygons are split.
class ConvexitySection : public InspectorSection {
    Q_OBJECT

public:
    explicit ConvexitySection(Document& document);

private:
    [[nodiscard]] bool applies() const override;
    void showValues() override;
    void showVerdictOn(const Shape& shape);
    void showTally();
    void showVerdict(bool sound, const QString& text);
    void showSplit();
    void setSplit(bool split);

    QLabel* mark_;
    QLabel* verdict_;
    QCheckBox* split_;
};

} // namespace zonesmith
