#pragma once

#include <QTreeView>

namespace zonesmith {

/// A flat list of an icon and plain text that never scrolls sideways, and measures only the rows in view.
///
/// A row with a detail has two elided lines. One without wraps its text.
class MessageList : public QTreeView {
    Q_OBJECT

public:
    static constexpr int detailRole = Qt::UserRole;
    static constexpr int badgeRole = Qt::UserRole + 1; ///< A word or two at the end of the first line.
    static constexpr int badgeColorRole = Qt::UserRole + 2;
    static constexpr int isOpenRole = Qt::UserRole + 3; ///< Makes the row a heading that folds.
    static constexpr int isWithinGroupRole = Qt::UserRole + 4;

    /// `emptyText` shows while there are no rows.
    MessageList(const QString& accessibleName, QString emptyText, QWidget* parent = nullptr);

    [[nodiscard]] const QString& emptyText() const { return emptyText_; }
    void setEmptyText(const QString& text);

    /// Puts `controls` at the end of the current row. Every row leaves room for them, so that none moves when chosen.
    void setRowControls(QWidget& controls);
    [[nodiscard]] int roomForControls() const;
    [[nodiscard]] QSize sizeHint() const override { return {260, 180}; }

Q_SIGNALS:
    void deletePressed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void updateGeometries() override;
    void scrollContentsBy(int across, int down) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void placeControls();

    QString emptyText_;
    QWidget* controls_ = nullptr;
};

} // namespace zonesmith
