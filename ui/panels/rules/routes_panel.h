#pragma once

#include "document.h"

#include <QScrollArea>

class QLabel;

namespace zonesmith {

class PlayerRouteSection;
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

    Document* document_;
    RouteSection* section_;
    PlayerRouteSection* playerSection_;
    QLabel* limits_;
    QLabel* invitation_;
};

} // namespace zonesmith
