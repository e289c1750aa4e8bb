#pragma once

#include "inspector_section.h"

class QComboBox;

namespace zonesmith {

class TextField;

/// What the selected zones and markers are called and where they belong.
class ZoneSection : public InspectorSection {
    Q_OBJECT

public:
    explicit ZoneSection(Document& document);

private:
    [[nodiscard]] bool applies() const override;
    void showValues() override;
    [[nodiscard]] QString titleFor(std::size_t count) const;
    void addTypeRow();
    void addTerrainRow();
    void changeId(const QString& id);

    TextField* name_;
    TextField* id_;
    TextField* type_;
    TextField* layer_;
    NumberField* priority_;
    QComboBox* terrain_;
    TextField* sourceId_;
};

} // namespace zonesmith
