#pragma once

#include "document.h"
#include "preferences.h"

#include <QFrame>
#include <QTimer>

class QCheckBox;
class QLabel;

namespace zonesmith {

/// A strip above the canvas, for as long as the level lags its map. On request it follows the map unasked.
class MapChangeBar : public QFrame {
    Q_OBJECT

public:
    MapChangeBar(Document& document, Preferences& preferences, QWidget* parent);

private:
    void refresh();
    void followIfFree();

    Document* document_;
    Preferences* preferences_;
    QLabel* text_;
    QCheckBox* always_;
    QTimer following_;
    /// Once for each change on disk, or Undo could never take an import back.
    bool mayFollow_ = true;
};

} // namespace zonesmith
