#pragma once

#include "document.h"

#include <QWidget>

class QLayout;

namespace zonesmith {

class MessageList;
class ProbesModel;

/// Lists the probes with their live answers, and holds the controls for expectations, explaining and scattering.
class ProbesPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProbesPanel(Document& document, QWidget* parent = nullptr);

private:
    [[nodiscard]] QLayout* makeCommandRow();
    [[nodiscard]] QLayout* makeSampleRow();
    [[nodiscard]] std::vector<Slot> listedSelection() const;
    void editSelected(const QString& action, const std::function<void(Edit&, Slot)>& editing);
    void follow(const Change& change);
    void showSelection();
    void takeSelection();
    void enableCommands();

    Document* document_;
    ProbesModel* model_;
    MessageList* list_;
    QAction* expect_;
    QAction* clear_;
    QAction* delete_;
    bool syncing_ = false;
};

} // namespace zonesmith
