#include "row_table.h"

#include <QHeaderView>
#include <QPainter>

namespace zonesmith {

RowTable::RowTable(const QString& accessibleName, QAbstractItemModel& model, QWidget* parent) : QTableView(parent) {
    setAccessibleName(accessibleName);
    QTableView::setModel(&model);
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({16, 16});
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
}

std::vector<int> RowTable::selectedRows() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.push_back(row);
        }
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

void RowTable::selectRows(const std::vector<int>& rows) {
    if (rows == selectedRows()) {
        return;
    }
    QItemSelection ranges;
    for (std::size_t first = 0, last = 0; first < rows.size(); first = ++last) {
        while (last + 1 < rows.size() && rows[last + 1] == rows[last] + 1) {
            ++last;
        }
        ranges.append({model()->index(rows[first], 0), model()->index(rows[last], model()->columnCount() - 1)});
    }
    // Replacing one selection by another would compare every old range with every new one.
    selectionModel()->clearSelection();
    selectionModel()->select(ranges, QItemSelectionModel::Select);
    if (!rows.empty()) {
        selectionModel()->setCurrentIndex(model()->index(rows.front(), std::max(0, currentIndex().column())),
                                          QItemSelectionModel::NoUpdate);
        scrollTo(currentIndex());
    }
}

void RowTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    // What the editor committed may have reset the model or removed the row, and so closed it already.
    if (editor && editor->isHidden()) {
        setState(NoState);
        // Its focus has passed to the next control, where a tool's key would be typed.
        if (hint == QAbstractItemDelegate::SubmitModelCache) {
            setFocus();
        }
        return;
    }
    QTableView::closeEditor(editor, hint);
}

void RowTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(16, 8, -16, -8), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
    }
}

} // namespace zonesmith
