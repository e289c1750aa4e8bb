#pragma once

#include "inspector_section.h"

class QComboBox;

namespace zonesmith {

class TextField;

/// What is seldom changed: priority, terrain and ids.
class DetailsSection : public InspectorSection {
    Q_OBJECT

public:
    explicit DetailsSection(Document& document);

private:
    [[nodiscard]] bool applies() const override { return !selection().zones.empty() || items().size() == 1; }
    void showValues() override;
    void addTerrainRow();
    void changeId(const QString& id);

    TextField* id_;
    NumberField* priority_;
    QComboBox* terrain_;
    TextField* sourceId_;
};

} // namespace zonesmith
