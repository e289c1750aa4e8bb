#include "reach_layer.h"

#include "door_findings.h"
#include "drawing.h"
#include "flag_names.h"
#include "theme.h"

namespace zonesmith {
namespace {

QBrush brushOfRound(int round, int alpha) {
    return {faded(colorOfRound(round), alpha), round < 0 ? Qt::Dense5Pattern : Qt::SolidPattern};
}

} // namespace

QColor colorOfRound(int round) {
    static const std::array<QColor, 6> colors{
        {{60, 190, 120}, {70, 150, 250}, {245, 190, 50}, {190, 110, 240}, {60, 210, 215}, {245, 130, 70}}};
    return round < 0 ? QColor(150, 150, 160) : colors[static_cast<std::size_t>(round) % colors.size()];
}

ReachLayer::ReachLayer(Document& document, const Preferences& preferences)
    : document_(&document), preferences_(&preferences) {
    connect(&document.doorFindings(), &DoorFindings::statusChanged, this, [this] { update(); });
    connect(&document.spotlight(), &Spotlight::moved, this, [this] { update(); });
}

const play::Journey* ReachLayer::journey() const {
    return preferences_->isOn(options::showReach)
               ? document_->doorFindings().journeyThrough(document_->spotlight().route())
               : nullptr;
}

std::span<const play::Patch> ReachLayer::patches() const {
    const play::Journey* shown = journey();
    const std::size_t level = document_->doorFindings().number();
    return shown && shown->patches.contains(level) ? shown->patches.at(level) : std::span<const play::Patch>();
}

void ReachLayer::draw(QPainter& painter, const Camera& camera) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    // Faint while it is of the level as it was.
    const int alpha = document_->doorFindings().isCurrent() ? 64 : 28;
    const Box view = camera.visible(2);
    for (const auto& [area, round] : patches()) {
        if (area.intersects(view)) {
            // On whole pixels, or seams would show.
            const QRectF rect = camera.toScreen(area) & camera.toScreen(view);
            const QPoint corner = rect.topLeft().toPoint();
            const QPoint size = rect.bottomRight().toPoint() - corner;
            painter.fillRect(corner.x(), corner.y(), size.x(), size.y(),
                             brushOfRound(round, round < 0 ? 2 * alpha : alpha));
        }
    }
}

void ReachLegendLayer::draw(QPainter& painter, const Camera& camera) {
    constexpr std::size_t mostRows = 7;
    std::set<int> rounds;
    for (const play::Patch& patch : patches()) {
        rounds.insert(patch.round < 0 ? std::numeric_limits<int>::max() : patch.round);
    }
    std::vector<std::pair<int, QString>> rows;
    for (const int round : rounds) {
        if (round == std::numeric_limits<int>::max()) {
            rows.emplace_back(-1, Document::tr("Perhaps within reach"));
        } else if (round == 0) {
            rows.emplace_back(0, Document::tr("Within reach from the start"));
        } else if (rows.size() < mostRows) {
            const QString flags = flagsText(journey()->rounds[static_cast<std::size_t>(round - 1)]);
            rows.emplace_back(
                round, painter.fontMetrics().elidedText(Document::tr("Then with %1").arg(flags), Qt::ElideRight, 240));
        }
    }
    const int line = painter.fontMetrics().height() + 2;
    int width = 0;
    for (const auto& row : rows) {
        width = std::max(width, painter.fontMetrics().horizontalAdvance(row.second));
    }
    const int height = static_cast<int>(rows.size()) * line + 8;
    const QRect plate(8, camera.size.height() - height - 8, width + line + 18, height);
    if (!rows.empty()) {
        drawTag(painter, plate, {});
    }
    for (int y = plate.top() + 4; const auto& [round, text] : rows) {
        painter.fillRect(plate.left() + 6, y + 3, line - 6, line - 6, brushOfRound(round, 255));
        painter.setPen(Qt::white);
        painter.drawText(QRect(plate.left() + line + 8, y, width + 2, line), Qt::AlignVCenter, text);
        y += line;
    }
}

} // namespace zonesmith
