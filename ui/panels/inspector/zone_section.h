#pragma once

#include "inspector_section.h"

namespace zonesmith {

class TextField;

/// What the selected zones are called and where they belong.
class ZoneSection : public InspectorSection {
    Q_OBJECT

public:
    explicit ZoneSection(Document& document);

private:
    [[nodiscard]] bool applies() const override;
    void showValues() override;
    TextField* addText(const QString& label, const QString& action, std::string Zone::* member);
    void addTypeRow();
    void changeId(const QString& id);

    TextField* name_;
    TextField* id_;
    TextField* type_;
    TextField* layer_;
    NumberField* priority_;
};

} // namespace zonesmith
