#pragma once

#include "document.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolButton;
class QTreeView;

namespace zonesmith {

class HitsModel;

/// How many of the imported or scattered points each zone holds.
class HitsPanel : public QWidget {
    Q_OBJECT

public:
    explicit HitsPanel(Document& document, QWidget* parent = nullptr);

private:
    void follow(const Change& change);
    void relist();
    void showSelection();
    void takeSelection();

    Document* document_;
    HitsModel* model_;
    QLabel* summary_;
    QToolButton* clear_;
    QTreeView* list_;
    QTimer settling_; ///< Sorting walks every zone, so it waits for a pause in the edits.
    bool syncing_ = false;
};

} // namespace zonesmith
