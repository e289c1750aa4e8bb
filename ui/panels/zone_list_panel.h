#pragma once

#include "document.h"

#include <QWidget>

namespace zonesmith {

class ZoneListModel;
class ZoneListView;

/// Lists the layers and their zones and markers, under a filter, and shares the document's selection. A double click
/// reveals a zone, and F2 renames it.
class ZoneListPanel : public QWidget {
    Q_OBJECT

public:
    explicit ZoneListPanel(Document& document, QWidget* parent = nullptr);
    ~ZoneListPanel() override;

private:
    void follow(const Change& change);
    void filter(const QString& query);
    void selectMatches();
    void showSelection();
    void selectInDocument();

    Document* document_;
    ZoneListModel* model_;
    ZoneListView* table_;
    bool following_ = false; ///< The table is taking the document's state, and must not hand it back.
};

} // namespace zonesmith
