#pragma once

#include "zonesmith/geometry/shape.h"

#include <QObject>

#include <cmath>

namespace zonesmith {

/// A document's grid. It is view state, so the level file does not hold it.
class Grid : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] Vec2 cell() const { return cell_; }
    void setCell(Vec2 cell) {
        cell_ = cell;
        Q_EMIT changed();
    }

    [[nodiscard]] Vec2 nearest(Vec2 point) const {
        return {std::round(point.x / cell_.x) * cell_.x, std::round(point.y / cell_.y) * cell_.y};
    }

Q_SIGNALS:
    void changed();

private:
    Vec2 cell_{16, 16};
};

} // namespace zonesmith
