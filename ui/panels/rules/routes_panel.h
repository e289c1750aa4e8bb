#pragma once

#include "document.h"

#include <QScrollArea>

class QLabel;

namespace zonesmith {

class RouteSection;

/// The route in the spotlight, or how to make one, and the limits of the answer.
class RoutesPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit RoutesPanel(Document& document, QWidget* parent = nullptr);
    ~RoutesPanel() override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    RouteSection* section_;
    QLabel* invitation_;
};

} // namespace zonesmith
