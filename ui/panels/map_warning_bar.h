#pragma once

#include "map_backdrop.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace zonesmith {

/// A strip above the canvas that says what of the map is missing, and offers to relocate it.
class MapWarningBar : public QFrame {
    Q_OBJECT

public:
    explicit MapWarningBar(Document& document, QWidget* parent = nullptr);

private:
    void refresh();
    void locate();

    MapBackdrop* map_;
    QLabel* text_;
    QPushButton* locate_;
    std::filesystem::path missing_;
};

} // namespace zonesmith
