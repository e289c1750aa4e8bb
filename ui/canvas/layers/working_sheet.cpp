#include "working_sheet.h"

namespace zonesmith {

WorkingSheet::WorkingSheet(QPainter& painter, const Camera& camera, QPointF probe)
    : painter_(&painter), screen_(QPointF(), camera.size), probe_(probe - QPointF(12, 12), QSizeF(24, 24)) {}

void WorkingSheet::addTag(QPointF anchor, QPointF away, InkedLine line) {
    if (!screen_.contains(anchor)) {
        return;
    }
    QRectF rect(0, 0, widthOf(line) + 12, painter_->fontMetrics().height() + 4);
    // On a slant, the tag's nearest corner faces the anchor.
    const QPointF toCenter(std::clamp(2 * away.x(), -1.0, 1.0) * rect.width() / 2,
                           std::clamp(4 * away.y(), -1.0, 1.0) * rect.height() / 2);
    for (int attempt = 0; attempt < 4; ++attempt) {
        rect.moveCenter(anchor + toCenter + away * (8 + attempt * rect.height()));
        rect.moveTo(std::round(std::max(2.0, std::min(rect.left(), screen_.right() - rect.width() - 2))),
                    std::round(std::max(2.0, std::min(rect.top(), screen_.bottom() - rect.height() - 2))));
        if (!rect.intersects(probe_) &&
            std::ranges::none_of(tags_, [&](const Tag& tag) { return tag.rect.intersects(rect); })) {
            tags_.push_back({rect, std::move(line)});
            return;
        }
    }
}

void WorkingSheet::draw(const InkedLine& heading, const QRectF& subject) {
    QRectF busy = subject | probe_;
    for (const Tag& tag : tags_) {
        drawTag(*painter_, tag.rect, {});
        drawLine(tag.line, tag.rect.adjusted(6, 0, 0, 0));
        busy |= tag.rect;
    }
    drawCard(heading, busy);
}

double WorkingSheet::widthOf(const InkedLine& line) const {
    double width = 0;
    for (const InkedText& run : line) {
        width += painter_->fontMetrics().horizontalAdvance(run.text);
    }
    return width;
}

void WorkingSheet::drawLine(const InkedLine& line, QRectF rect) {
    for (const InkedText& run : line) {
        painter_->setPen(run.color);
        painter_->drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, run.text);
        rect.translate(painter_->fontMetrics().horizontalAdvance(run.text), 0);
    }
}

void WorkingSheet::drawCard(const InkedLine& heading, const QRectF& subject) {
    constexpr double padding = 12;
    const QFont body = painter_->font();
    QFont bold = body;
    bold.setBold(true);
    const double rowHeight = painter_->fontMetrics().height() + 3;

    painter_->setFont(bold);
    double width = widthOf(heading);
    painter_->setFont(body);
    for (const InkedLine& row : rows_) {
        width = std::max(width, widthOf(row));
    }
    const QSizeF size(width + 2 * padding + 4, rowHeight * static_cast<double>(rows_.size() + 1) + 2 * padding);

    const QRectF corners = screen_.adjusted(padding, padding, -padding - size.width(), -padding - size.height());
    const QRectF card(
        std::ranges::min({corners.bottomLeft(), corners.bottomRight(), corners.topLeft(), corners.topRight()}, {},
                         [&](QPointF corner) {
                             const QRectF place(corner, size);
                             const QRectF hidden = place & subject;
                             return std::pair(place.intersects(probe_), hidden.width() * hidden.height());
                         }),
        size);

    painter_->setPen(QPen(QColor(255, 255, 255, 45), 1));
    painter_->setBrush(QColor(16, 21, 31, 238));
    painter_->drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    painter_->setPen(QPen(heading.front().color, 3, Qt::SolidLine, Qt::RoundCap));
    painter_->drawLine(card.topLeft() + QPointF(7, padding), card.bottomLeft() + QPointF(7, -padding));

    QRectF line(card.left() + padding + 4, card.top() + padding - 2, width, rowHeight);
    painter_->setFont(bold);
    drawLine(heading, line);
    painter_->setFont(body);
    line.translate(0, 4);
    for (const InkedLine& row : rows_) {
        line.translate(0, rowHeight);
        drawLine(row, line);
    }
}

} // namespace zonesmith
