#pragma once

#include "zonesmith/model/level.h"

#include <QGraphicsView>

namespace zonesmith::bench {

/// The peer: a QGraphicsScene with an antialiased polygon item for each zone, zoomed to fit.
class PlainScene : public QGraphicsView {
public:
    explicit PlainScene(const Level& level);
};

} // namespace zonesmith::bench
