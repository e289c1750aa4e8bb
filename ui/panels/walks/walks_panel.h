#pragma once

#include "walk_player.h"

#include <QWidget>

class QLabel;
class QLayout;
class QPushButton;
class QToolButton;

namespace zonesmith {

class RowTable;

/// The level's walks, and the timeline, log and verdict of the one on show.
class WalksPanel : public QWidget {
    Q_OBJECT

public:
    explicit WalksPanel(Document& document, QWidget* parent = nullptr);

private:
    QLayout* makeList();
    QLayout* makeLog();
    void showWalk();
    void showChosenRow();
    void followBody();
    [[nodiscard]] QString verdict() const;

    Document* document_;
    WalkPlayer* player_;
    RowTable* list_ = nullptr;
    RowTable* log_ = nullptr;
    QLabel* verdict_;
    QToolButton* delete_ = nullptr;
    QPushButton* keep_ = nullptr;
    QPushButton* expect_ = nullptr;
    bool syncing_ = false;
};

} // namespace zonesmith
