#pragma once

#include "document.h"
#include "preferences.h"

#include <QListWidget>

namespace zonesmith {

/// The layers of the level's map, to show or hide. That changes no level, and holds for the game's other maps too.
class MapLayersPanel : public QListWidget {
    Q_OBJECT

public:
    MapLayersPanel(Document& document, Preferences& preferences);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void relist();
    void showChecks();

    Document* document_;
    Preferences* preferences_;
};

} // namespace zonesmith
