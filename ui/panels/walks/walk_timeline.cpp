#include "walk_timeline.h"

#include "conversions.h"
#include "theme.h"
#include "zone_color.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>
#include <unordered_map>

namespace zonesmith {

WalkTimeline::WalkTimeline(Document& document, QWidget* parent)
    : QAbstractScrollArea(parent), document_(&document), player_(&document.walkPlayer()) {
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(tr("Left and Right go from event to event, and Space plays."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(5 * rowHeight() + 6); // The ruler and four rows.
    connect(player_, &WalkPlayer::changed, this, &WalkTimeline::relist);
    connect(player_, &WalkPlayer::moved, this, [this] { viewport()->update(); });
}

void WalkTimeline::relist() {
    rows_.clear();
    std::unordered_map<Slot, std::size_t> rowOfZone;
    for (const WalkPlayer::Visit& visit : player_->visits()) {
        const auto [row, isNew] = rowOfZone.try_emplace(visit.zone, rows_.size());
        if (isNew) {
            rows_.emplace_back();
        }
        rows_[row->second].push_back(visit);
    }
    listFlags();
    const int fitting = static_cast<int>(track().height()) / rowHeight();
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(rows_.size() + flagRows_.size()) - fitting));
    verticalScrollBar()->setPageStep(fitting);
}

void WalkTimeline::listFlags() {
    flagRows_.clear();
    std::unordered_map<std::string, std::size_t> rowOfFlag;
    const auto open = [&](const std::string& flag, double along) {
        const auto [row, isNew] = rowOfFlag.try_emplace(flag, flagRows_.size());
        if (isNew) {
            flagRows_.push_back({flag});
        }
        flagRows_[row->second].spells.emplace_back(along, player_->path().length());
    };
    const GameState start = stateWithFlags(player_->startFlags());
    for (const std::string& flag : start.flags()) {
        open(flag, 0);
    }
    for (const WalkFiring& firing : player_->firings()) {
        for (const std::string& flag : firing.clears) {
            if (const auto row = rowOfFlag.find(flag); row != rowOfFlag.end()) {
                flagRows_[row->second].spells.back().second = firing.along;
            }
        }
        for (const std::string& flag : firing.sets) {
            open(flag, firing.along);
        }
    }
}

void WalkTimeline::resizeEvent(QResizeEvent* /*event*/) { relist(); }

QRectF WalkTimeline::track() const {
    return viewport()->rect().adjusted(std::min(fontMetrics().averageCharWidth() * 18, width() / 3), rowHeight() + 2,
                                       -10, 0);
}

double WalkTimeline::xOf(double along) const {
    const double whole = player_->path().length();
    return track().left() + (whole > 0 ? along / whole * track().width() : 0);
}

void WalkTimeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (player_->isEmpty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(16, 8, -16, -8), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Choose a walk, or lead a body through the zones with the Walk tool."));
        return;
    }
    drawRuler(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    double top = track().top();
    for (auto row = static_cast<std::size_t>(verticalScrollBar()->value());
         row < rows_.size() + flagRows_.size() && top < height(); ++row) {
        if (row < rows_.size()) {
            drawRow(painter, rows_[row], top);
        } else {
            drawFlagRow(painter, flagRows_[row - rows_.size()], top);
        }
        top += rowHeight();
    }
    painter.setPen(QPen(palette().color(QPalette::Text), 1.5, Qt::DotLine));
    for (const std::size_t step : player_->path().teleports()) {
        const double at = xOf(player_->path().distanceTo(step));
        painter.drawLine(QLineF(at, track().top(), at, viewport()->height()));
    }
    const double x = xOf(player_->position());
    painter.setPen(QPen(themeColors().accent, hasFocus() ? 3 : 2));
    painter.drawLine(QLineF(x, 0, x, viewport()->height()));
}

void WalkTimeline::drawRuler(QPainter& painter) const {
    const double seconds = player_->secondsAt(player_->path().length());
    painter.setPen(themeColors().mutedText);
    painter.drawText(QRectF(6, 0, track().left() - 8, rowHeight()), Qt::AlignVCenter,
                     tr("%L1 s").arg(player_->secondsAt(player_->position()), 0, 'f', 2));
    if (seconds <= 0 || track().width() <= 0) {
        return;
    }
    const double least = seconds * 64 / track().width();
    const double decade = std::pow(10, std::floor(std::log10(least)));
    const double step = decade * (least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
    double taken = 0; // Where a ghost waits, marks would crowd.
    for (int mark = 0; mark * step <= seconds; ++mark) {
        const double x = xOf(player_->alongAt(mark * step));
        if (x < taken) {
            continue;
        }
        taken = x + 48;
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawLine(QLineF(x, 0, x, viewport()->height()));
        painter.setPen(themeColors().mutedText);
        const QString label = tr("%L1 s").arg(mark * step);
        if (x + 4 + fontMetrics().horizontalAdvance(label) < viewport()->width()) {
            painter.drawText(QRectF(x + 4, 0, 60, rowHeight()), Qt::AlignVCenter, label);
        }
    }
}

void WalkTimeline::drawName(QPainter& painter, const QString& name, double top) const {
    const QRectF room(6, top, track().left() - 12, rowHeight());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(name, Qt::ElideRight, static_cast<int>(room.width())));
}

void WalkTimeline::drawFlagRow(QPainter& painter, const FlagRow& row, double top) const {
    drawName(painter, tr("Flag %1").arg(toQt(row.flag)), top);
    for (const auto& [from, to] : row.spells) {
        painter.fillRect(QRectF(xOf(from), top + rowHeight() / 2.0 - 2, std::max(xOf(to) - xOf(from), 4.0), 4),
                         themeColors().success);
    }
}

void WalkTimeline::drawRow(QPainter& painter, const std::vector<WalkPlayer::Visit>& visits, double top) const {
    const Zone& zone = document_->level().zones[visits.front().zone];
    drawName(painter, toQt(zone.title()), top);
    for (const WalkPlayer::Visit& visit : visits) {
        const QRectF bar(xOf(visit.from), top + 3, std::max(xOf(visit.to) - xOf(visit.from), 4.0), rowHeight() - 6);
        painter.setPen(visit.isMissed ? QPen(themeColors().warning, 1.5) : QPen(Qt::NoPen));
        painter.setBrush(visit.isMissed ? QBrush() : QBrush(colorOf(document_->level(), zone)));
        painter.drawRoundedRect(bar, 2, 2);
    }
    painter.setPen(QPen(palette().color(QPalette::Base), 1));
    painter.setBrush(palette().color(QPalette::Text));
    for (const WalkFiring& firing : player_->firings()) {
        if (firing.zone == visits.front().zone) {
            const QPointF at(xOf(firing.along), top + rowHeight() / 2.0);
            painter.drawPolygon(
                QPolygonF{at + QPointF(-6, 0), at + QPointF(0, -6), at + QPointF(6, 0), at + QPointF(0, 6)});
        }
    }
}

void WalkTimeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && track().width() > 0) {
        player_->seek((event->position().x() - track().left()) / track().width() * player_->path().length());
    }
}

void WalkTimeline::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        seekEvent(event->key() == Qt::Key_Right);
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        player_->seek(event->key() == Qt::Key_Home ? 0 : player_->path().length());
    } else if (event->key() == Qt::Key_Space) {
        player_->setPlaying(!player_->isPlaying());
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void WalkTimeline::seekEvent(bool forwards) {
    double before = 0;
    double after = player_->path().length();
    for (const WalkPlayer::Happening& line : player_->log()) {
        const double along = line.along;
        before = along < player_->position() ? along : before;
        after = along > player_->position() ? std::min(after, along) : after;
    }
    player_->seek(forwards ? after : before);
}

} // namespace zonesmith
