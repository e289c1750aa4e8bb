#pragma once

#include <QPointF>
#include <QSize>

#include <cmath>
#include <vector>

namespace zonesmith {

/// Thins a crowd of symbols to one for each square of the screen.
class Crowding {
public:
    Crowding(QSize screen, int spacing)
        : spacing_(spacing), columns_(screen.width() / spacing + 3), rows_(screen.height() / spacing + 3),
          taken_(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_)) {}

    /// Whether the square at `at` is in view, or next to it, and was free.
    bool claim(QPointF at) {
        const double column = std::floor(at.x() / spacing_) + 1;
        const double row = std::floor(at.y() / spacing_) + 1;
        if (column < 0 || row < 0 || column >= columns_ || row >= rows_) {
            return false;
        }
        const auto square = static_cast<std::size_t>(row * columns_ + column);
        const bool wasFree = !taken_[square];
        taken_[square] = true;
        return wasFree;
    }

private:
    int spacing_;
    int columns_;
    int rows_;
    std::vector<bool> taken_;
};

} // namespace zonesmith
