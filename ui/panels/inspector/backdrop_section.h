#pragma once

#include "inspector_section.h"

class QPushButton;

namespace zonesmith {

class GestureSlider;

/// The picture behind the zones, shown while nothing is selected.
class BackdropSection : public InspectorSection {
    Q_OBJECT

public:
    explicit BackdropSection(Document& document);

private:
    [[nodiscard]] bool applies() const override;
    void showValues() override;
    void editBackdrop(const QString& action, const std::function<void(Backdrop&)>& editing);
    void previewOpacity(int percent);

    QPushButton* image_;
    QToolButton* remove_ = nullptr;
    FieldPair position_;
    NumberField* scale_;
    GestureSlider* opacity_;
    QLabel* percent_;
};

} // namespace zonesmith
