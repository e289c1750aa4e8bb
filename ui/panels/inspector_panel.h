#pragma once

#include "document.h"

#include <QScrollArea>

namespace zonesmith {

class InspectorSection;

/// Shows and edits what is selected, or the level's own settings when nothing is.
class InspectorPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit InspectorPanel(Document& document, QWidget* parent = nullptr);
    ~InspectorPanel() override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void dropTyping();
    void followSelection();
    void refresh();

    std::vector<InspectorSection*> sections_;
};

} // namespace zonesmith
