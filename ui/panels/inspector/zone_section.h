#pragma once

#include "inspector_section.h"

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

    TextField* name_;
    TextField* type_;
    TextField* layer_;
};

} // namespace zonesmith
