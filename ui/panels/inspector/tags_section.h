#pragma once

#include "inspector_section.h"

class QGridLayout;

namespace zonesmith {

/// The tags of the selected zones and markers.
class TagsSection : public InspectorSection {
    Q_OBJECT

public:
    explicit TagsSection(Document& document);

private:
    [[nodiscard]] bool applies() const override;
    void showValues() override;
    void addTags(const QString& text);

    QGridLayout* grid_;
    std::vector<std::pair<std::string, bool>> tags_; ///< And whether every one of them has it.
};

} // namespace zonesmith
