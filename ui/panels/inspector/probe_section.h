#pragma once

#include "inspector_section.h"

class QCheckBox;

namespace zonesmith {

class TextField;

/// Where the selected probes and markers are, and which of the two they are. ZoneSection names the markers.
class ProbeSection : public InspectorSection {
    Q_OBJECT

public:
    explicit ProbeSection(Document& document);

private:
    [[nodiscard]] bool applies() const override;
    void showValues() override;
    [[nodiscard]] bool hasOnlyMarkers() const;

    TextField* name_;
    FieldPair position_;
    QCheckBox* marker_;
};

} // namespace zonesmith
