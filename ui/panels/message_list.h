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

    /// `emptyText` shows while there are no rows.
    MessageList(const QString& accessibleName, QString emptyText, QWidget* parent = nullptr);

    [[nodiscard]] const QString& emptyText() const { return emptyText_; }
    void setEmptyText(const QString& text);

    [[nodiscard]] QSize sizeHint() const override { return {260, 180}; }

Q_SIGNALS:
    void deletePressed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString emptyText_;
};

} // namespace zonesmith
