#pragma once

#include "zonesmith/maps/terrain.h"
#include "zonesmith/model/level.h"

#include <QColor>
#include <QFontMetrics>
#include <QString>

#include <vector>

class QPainter;

namespace zonesmith {

/// What the colours of a level's picture mean: a row for each type, or layer of zones with none, and kind of terrain.
class Legend {
public:
    static constexpr int width = 280;

    Legend(const Level& level, const Terrain& terrain, QString title);

    [[nodiscard]] int height() const;
    void draw(QPainter& painter, QPoint corner) const;

private:
    struct Row {
        QString text;
        QColor color;
        bool isMarker = false;
        std::size_t count = 0; ///< None for terrain.
    };

    QString title_;
    std::vector<Row> rows_;
};

/// On one line, and without the control characters that an SVG file can't hold.
[[nodiscard]] QString printableText(const QString& text);

} // namespace zonesmith
