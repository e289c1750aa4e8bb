#pragma once

#include "inspector_section.h"

class QPushButton;

namespace zonesmith {

/// Where the selected door leads.
class DoorSection : public InspectorSection {
    Q_OBJECT

public:
    explicit DoorSection(Document& document);

protected:
    [[nodiscard]] bool applies() const override;
    void showValues() override;

private:
    [[nodiscard]] std::optional<ItemRef> onlyItem() const;
    void setDoor(const QString& action, const std::optional<Door>& door);
    void addButtons();

    QToolButton* remove_;
    QLabel* destination_;
    FieldPair point_;
    QLabel* remark_;
    QWidget* buttons_;
    QPushButton* search_ = nullptr;
    QPushButton* pick_ = nullptr;
    QPushButton* follow_ = nullptr;
    QPushButton* wayBack_ = nullptr;
    QLabel* convention_;
    QPushButton* conventions_;
};

} // namespace zonesmith
