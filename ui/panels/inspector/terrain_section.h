#pragma once

#include "inspector_section.h"

class QCheckBox;
class QGridLayout;

namespace zonesmith {

/// The rules that make terrain of the level's map.
class TerrainSection : public InspectorSection {
    Q_OBJECT

public:
    explicit TerrainSection(Document& document);

private:
    [[nodiscard]] bool applies() const override { return selection().empty() && level().settings.map; }
    void showValues() override;
    template <class Rule> void addRuleRow(std::vector<Rule> MapRules::* list, std::size_t number);
    /// Without `other`, removes it.
    template <class Rule> void replaceRule(std::vector<Rule> MapRules::* list, Rule rule, std::optional<Rule> other);

    QLabel* help_;
    QGridLayout* grid_;
    QCheckBox* edge_;
    MapRules shown_;
    int rows_ = 0;
};

} // namespace zonesmith
