#pragma once

#include <QStyledItemDelegate>

namespace zonesmith {

/// Paints a row of a LevelListModel: a thumbnail, two lines, and how many errors and warnings.
class LevelListDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace zonesmith
