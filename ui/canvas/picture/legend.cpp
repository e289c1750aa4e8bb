#include "legend.h"

#include "conversions.h"
#include "level_terrain.h"
#include "probe_layer.h"
#include "terrain_drawing.h"
#include "theme.h"
#include "zone_color.h"

#include <QPainter>

#include <map>

namespace zonesmith {
namespace {

constexpr int legendRowHeight = 26;
constexpr int legendMargin = 20;

} // namespace

QString printableText(const QString& text) {
    return text.simplified().removeIf(
        [](QChar letter) { return letter.category() == QChar::Other_Control || letter.isNonCharacter(); });
}

Legend::Legend(const Level& level, const Terrain& terrain, QString title) : title_(std::move(title)) {
    std::map<std::tuple<bool, bool, std::string>, Row> kinds;
    forEachItem(level, [&](Slot slot, const auto& item) {
        if (!level.settings.isVisible(item.layer)) {
            return;
        }
        const bool isMarker = refTo(slot, item).isMarker;
        const std::string& name = item.type.empty() ? item.layer : item.type;
        Row& row = kinds[{isMarker, item.type.empty(), name}];
        if (row.count++ == 0) {
            row.text = name.empty()        ? Document::tr("No type")
                       : item.type.empty() ? Document::tr("Layer %1").arg(toQt(name))
                                           : toQt(name);
            row.color = colorOf(level, item);
            row.isMarker = isMarker;
        }
    });
    constexpr std::size_t mostRows = 60;
    for (const auto& [key, row] : kinds) {
        rows_.push_back(row);
    }
    if (rows_.size() > mostRows) {
        rows_.resize(mostRows);
        rows_.push_back({Document::tr("and %L1 more kinds").arg(kinds.size() - mostRows), Qt::transparent});
    }
    for (const std::optional<TerrainKind> kind : terrainChoices) {
        if (kind && terrain.has(*kind)) {
            rows_.push_back({Document::tr("%1 terrain").arg(titleOf(kind)), colorOf(*kind)});
        }
    }
}

int Legend::height() const { return 2 * legendMargin + (static_cast<int>(rows_.size()) + 2) * legendRowHeight; }

void Legend::draw(QPainter& painter, QPoint corner) const {
    constexpr QColor ink(28, 32, 40);
    QRect line(corner + QPoint(legendMargin, legendMargin), QSize(width - 2 * legendMargin, legendRowHeight));
    const auto write = [&](const QRect& place, const QString& text, Qt::Alignment side) {
        painter.setPen(ink);
        painter.drawText(place, static_cast<int>(side | Qt::AlignVCenter),
                         painter.fontMetrics().elidedText(printableText(text), Qt::ElideRight, place.width()));
    };
    const QFont usual = painter.font();
    QFont heading = usual;
    heading.setBold(true);
    heading.setPixelSize(18);
    painter.setFont(heading);
    write(line, title_, Qt::AlignLeft);
    painter.setFont(usual);
    line.translate(0, legendRowHeight / 2);
    for (const Row& row : rows_) {
        line.translate(0, legendRowHeight);
        const QRect swatch(line.left(), line.center().y() - 7, 16, 16);
        if (row.isMarker) {
            drawMarker(painter, QRectF(swatch).center(), row.color);
        } else if (row.color.alpha() > 0) {
            painter.setPen(QPen(row.color.darker(150), 1.5));
            painter.setBrush(faded(row.color, 170));
            painter.drawRect(swatch);
            if (row.count == 0) {
                painter.drawLine(swatch.bottomLeft(), swatch.topRight());
                painter.drawLine(QPoint(swatch.left(), swatch.center().y()), QPoint(swatch.center().x(), swatch.top()));
                painter.drawLine(QPoint(swatch.center().x(), swatch.bottom()),
                                 QPoint(swatch.right(), swatch.center().y()));
            }
        }
        write(line.adjusted(26, 0, row.count > 0 ? -48 : 0, 0), row.text, Qt::AlignLeft);
        if (row.count > 0) {
            write(line, QString::number(row.count), Qt::AlignRight);
        }
    }
}

} // namespace zonesmith
