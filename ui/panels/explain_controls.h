#pragma once

#include "explanation.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace zonesmith {

/// Turns the explanation on, and chooses its method and zone.
class ExplainControls : public QWidget {
    Q_OBJECT

public:
    explicit ExplainControls(Document& document, QWidget* parent = nullptr);

private:
    void refresh();
    void listZones();

    Document* document_;
    Explanation* explanation_;
    QPushButton* toggle_;
    QComboBox* method_;
    QComboBox* zone_;
};

} // namespace zonesmith
