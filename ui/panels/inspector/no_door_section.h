#pragma once

#include "inspector_section.h"

namespace zonesmith {

/// Only a title, with a button that makes the selected zone a door.
class NoDoorSection : public InspectorSection {
    Q_OBJECT

public:
    explicit NoDoorSection(Document& document);

protected:
    [[nodiscard]] bool applies() const override;
    void showValues() override {}
};

} // namespace zonesmith
