#pragma once

#include "camera.h"
#include "zonesmith/maps/terrain.h"

#include <QImage>
#include <QWidget>

namespace zonesmith {

/// The whole map, small, with the zones, markers and terrain that an import would make of it.
class ImportPreview : public QWidget {
public:
    ImportPreview();

    /// As long work, since it paints the whole map. Takes the map's picture.
    void showMap(const MapSource& source, Map& map);
    /// The map's things must be sorted by the rules.
    void showChoices(const MapSource& source, const Map& map, const MapTerrain& terrain);
    void highlight(const std::vector<const MapThing*>& things);

private:
    void paintEvent(QPaintEvent* event) override;

    Camera camera_;
    QImage picture_;
    QImage choices_;
    QList<QRectF> highlighted_;
};

} // namespace zonesmith
