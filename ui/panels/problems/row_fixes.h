#pragma once

#include <QWidget>

class QPushButton;
class QToolButton;

namespace zonesmith {

class MessageList;

/// Beside a list's current row: a button for its likeliest fix, and one for a menu of all that can be done.
class RowFixes : public QWidget {
    Q_OBJECT

public:
    explicit RowFixes(MessageList& list);

    /// With no `fix` there is only the menu.
    void offer(const QString& fix, bool hasMenu);

Q_SIGNALS:
    void fixRequested();
    /// In the coordinates of the list's viewport.
    void menuRequested(QPoint at);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitText();

    QPushButton* fix_;
    QToolButton* more_;
};

} // namespace zonesmith
