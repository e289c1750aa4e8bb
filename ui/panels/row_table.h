#pragma once

#include <QTableView>

namespace zonesmith {

/// A table of whole rows of one height. Unlike a list or a tree it lays nothing out per row, so any length is quick.
class RowTable : public QTableView {
public:
    RowTable(const QString& accessibleName, QAbstractItemModel& model, QWidget* parent = nullptr);

    /// Shown while there are no rows.
    void setEmptyText(const QString& text) { emptyText_ = text; }

    /// Ascending.
    [[nodiscard]] std::vector<int> selectedRows() const;
    /// `rows` ascend. Scrolls to the first, unless they are selected already.
    void selectRows(const std::vector<int>& rows);

protected:
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString emptyText_;
};

} // namespace zonesmith
