#pragma once

#include "walk_player.h"

#include <QAbstractScrollArea>

namespace zonesmith {

/// A row for each zone that the walk touches, with a bar for each visit and a dotted line at each teleport.
/// A diamond is a firing, and each flag that is ever set has a row below the zones'. Dragging or the arrow keys scrub
/// it.
class WalkTimeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit WalkTimeline(Document& document, QWidget* parent = nullptr);

    /// Where in the viewport a distance along the walk lies.
    [[nodiscard]] double xOf(double along) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct FlagRow {
        std::string flag;
        std::vector<std::pair<double, double>> spells; ///< From where to where it is set.
    };

    void relist();
    void listFlags();
    void drawName(QPainter& painter, const QString& name, double top) const;
    void drawFlagRow(QPainter& painter, const FlagRow& row, double top) const;
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 4; }
    /// The part of the viewport that holds the bars.
    [[nodiscard]] QRectF track() const;
    void drawRuler(QPainter& painter) const;
    void drawRow(QPainter& painter, const std::vector<WalkPlayer::Visit>& visits, double top) const;
    void seekEvent(bool forwards);

    const Document* document_;
    WalkPlayer* player_;
    std::vector<std::vector<WalkPlayer::Visit>> rows_; ///< In the order of first entry.
    std::vector<FlagRow> flagRows_;
};

} // namespace zonesmith
