#include "drawing.h"
#include "flag_names.h"
#include "play_mode.h"
#include "theme.h"
#include "working_sheet.h"

namespace zonesmith {
namespace {

QString fateInWords(const play::Simulation& game) {
    switch (game.fate()) {
    case play::Fate::FellOut: return PlayMode::tr("The player has fallen out of the level. R starts again.");
    case play::Fate::InWall: return PlayMode::tr("The player is inside a wall. R starts again.");
    case play::Fate::Left:
        return game.doubt().empty() ? PlayMode::tr("That door leads to no level here. R starts again.")
                                    : PlayMode::tr("It can't go on, as %1. R starts again.").arg(toQt(game.doubt()));
    default: return {};
    }
}

} // namespace

void PlayMode::draw(QPainter& painter, const Camera& camera) {
    if (!game_) {
        return;
    }
    for (const auto& [slot, logic] : gates_) {
        if (!game_->state().isActive(logic)) {
            const QPainterPath outline = screenPath(camera, level().zones[slot].shape);
            painter.fillPath(outline, faded(themeColors().canvas, 215));
            drawCased(painter, outline, ink::plain, 1, Qt::DotLine);
        }
    }
    for (const Slot slot : game_->zonesAround()) {
        const QPainterPath outline = screenPath(camera, level().zones[slot].shape);
        painter.fillPath(outline, faded(ink::inside, 90));
        drawCased(painter, outline, ink::inside, 2.5);
    }
    const Vec2 at = game_->way().frames.back().at;
    const Vec2 half{std::max(player().width / 2, 2 / camera.zoom), std::max(player().height / 2, 2 / camera.zoom)};
    QPainterPath body;
    body.addRect(camera.toScreen(Box{at - half, at + half}));
    painter.fillPath(body, themeColors().accent);
    drawCased(painter, body, ink::plain, 2);

    const std::set<std::string, std::less<>>& flags = game_->state().flags();
    QStringList lines{flags.empty() ? tr("Playing. No flag is set.")
                                    : tr("Playing. Flags: %1").arg(flagsText({flags.begin(), flags.end()}))};
    lines << log_ << fateInWords(*game_);
    lines.removeAll({});
    for (double y = 8; const QString& line : lines) {
        const QString text = painter.fontMetrics().elidedText(line, Qt::ElideRight, camera.size.width() - 40);
        QRectF tag = tagRect(painter, {}, text);
        tag.moveTopLeft({8, y});
        drawTag(painter, tag, text);
        y = tag.bottom() + 3;
    }
}

} // namespace zonesmith
