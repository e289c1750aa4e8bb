#pragma once

#include "inspector_section.h"

namespace zonesmith {

class LogicFields;

/// When the selected zones fire, and their flags. It is one line until a zone or its type has logic.
class LogicSection : public InspectorSection {
    Q_OBJECT

public:
    explicit LogicSection(Document& document);

protected:
    [[nodiscard]] bool applies() const override;
    void showValues() override;

private:
    void editLogic(const QString& action, const std::function<void(Object& own, const Object& defaults)>& change);
    [[nodiscard]] const Object& defaultsOf(const Zone& zone) const;
    [[nodiscard]] QString note() const;

    QToolButton* unfold_;
    LogicFields* fields_;
    std::vector<QToolButton*> resets_; ///< One for each of the fields' rows.
    QLabel* note_;
    std::vector<Slot> unfoldedFor_; ///< So that it stays open while its last key is cleared.
};

} // namespace zonesmith
