#pragma once

#include "drawing.h"

namespace zonesmith {

/// Colours for dark plates and cased lines, which are the same in either theme.
namespace ink {
inline constexpr QColor plain(240, 244, 250);
inline constexpr QColor muted(160, 172, 192);
inline constexpr QColor inside(84, 226, 150);
inline constexpr QColor boundary(255, 200, 80);
inline constexpr QColor outside(255, 122, 116);
inline constexpr QColor firstAngle(104, 204, 255);
inline constexpr QColor secondAngle(226, 164, 255);
} // namespace ink

struct InkedText {
    QString text;
    QColor color = ink::plain;
};
using InkedLine = std::vector<InkedText>;

/// Gathers the words of an explanation, to draw them over its lines: tags on the canvas, and a card in a corner.
class WorkingSheet {
public:
    WorkingSheet(QPainter& painter, const Camera& camera, QPointF probe);

    /// Beside `anchor` in the unit direction `away`, and further out if that place is taken.
    void addTag(QPointF anchor, QPointF away, InkedLine line);
    void addRow(InkedLine line) { rows_.push_back(std::move(line)); }
    void addNote(const QString& text) { addRow({{text, ink::muted}}); }

    /// The card takes a corner that is clear of `subject`, if there is one.
    void draw(const InkedLine& heading, const QRectF& subject);

private:
    struct Tag {
        QRectF rect;
        InkedLine line;
    };

    [[nodiscard]] double widthOf(const InkedLine& line) const;
    void drawLine(const InkedLine& line, QRectF rect);
    void drawCard(const InkedLine& heading, const QRectF& subject);

    QPainter* painter_;
    QRectF screen_;
    QRectF probe_;
    std::vector<Tag> tags_;
    std::vector<InkedLine> rows_;
};

} // namespace zonesmith
