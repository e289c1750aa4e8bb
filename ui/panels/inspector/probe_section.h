#pragma once

#include "inspector_section.h"

namespace zonesmith {

class TextField;

/// The name and position of the selected probes.
class ProbeSection : public InspectorSection {
    Q_OBJECT

public:
    explicit ProbeSection(Document& document);

private:
    [[nodiscard]] bool applies() const override;
    void showValues() override;

    TextField* name_;
    FieldPair position_;
};

} // namespace zonesmith
