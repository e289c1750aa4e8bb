#include "welcome_layer.h"

#include "theme.h"

#include <QGuiApplication>
#include <QKeySequence>
#include <QPainter>
#include <QPalette>

namespace zonesmith {

void WelcomeLayer::draw(QPainter& painter, const Camera& camera) {
    const Level& level = document_->level();
    if (!level.zones.empty() || !level.probes.empty() || level.settings.backdrop || level.settings.map) {
        return;
    }
    const auto keys = [](const char* portable) { return QKeySequence(portable).toString(QKeySequence::NativeText); };
    const std::vector<std::pair<QString, QString>> steps{
        {keys("R"), tr("then drag to draw a rectangle")},
        {keys("P"), tr("then click each corner of a polygon")},
        {keys("I"), tr("then click to test a point")},
        {keys("Ctrl+E"), tr("export for your game")},
        {tr("Drop a file"), tr("an image to draw over, or a level")},
        {keys("Ctrl+Shift+P"), tr("find any command")},
    };
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height() * 3 / 2;
    int left = 0;
    int right = 0;
    for (const auto& [key, text] : steps) {
        left = std::max(left, metrics.horizontalAdvance(key));
        right = std::max(right, metrics.horizontalAdvance(text));
    }
    QRect card(0, 0, left + right + line * 5 / 2, (static_cast<int>(steps.size()) + 3) * line);
    card.moveCenter(QRect({}, camera.size).center());
    const QPalette palette = QGuiApplication::palette();
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.window());
    painter.drawRoundedRect(card, 8, 8);

    int y = card.top() + 2 * line;
    for (const auto& [key, text] : steps) {
        painter.setPen(themeColors().accent);
        painter.drawText(QRect(card.left(), y, line + left, line), Qt::AlignRight | Qt::AlignVCenter, key);
        painter.setPen(palette.windowText().color());
        painter.drawText(QRect(card.left() + left + line * 3 / 2, y, right + line, line), Qt::AlignVCenter, text);
        y += line;
    }
    QFont heading = painter.font();
    heading.setBold(true);
    painter.setFont(heading);
    painter.drawText(QRect(card.left(), card.top() + line * 2 / 3, card.width(), line), Qt::AlignCenter,
                     tr("Draw your first zone"));
}

} // namespace zonesmith
