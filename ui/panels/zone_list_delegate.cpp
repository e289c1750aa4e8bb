#include "zone_list_delegate.h"

#include "theme.h"
#include "zone_list_model.h"

#include <QPainter>

namespace zonesmith {

void ZoneListDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const ZoneListRows::Group& group = model_->rows().groupAt(index.row());
    const bool isLayer = group.row == index.row();
    if (isLayer) {
        QColor band = option.palette.color(QPalette::Text);
        band.setAlpha(16);
        painter->fillRect(option.rect, band);
    }
    if (index.column() != ZoneListModel::Label) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    const bool isCurrent = isLayer && model_->isCurrent(group.layer);
    const QString count = isLayer ? model_->countText(group) : QString();
    const QString note = isCurrent ? tr("current · %1").arg(count) : count;

    // The margin takes an empty cell's background, so that a selected row is marked from end to end.
    QStyleOptionViewItem label = option;
    QStyleOptionViewItem margin = option;
    if (isLayer) {
        label.font.setBold(isCurrent);
        label.rect.setRight(option.rect.right() - option.fontMetrics.horizontalAdvance(note) - 8);
        margin.rect.setLeft(label.rect.right() + 1);
    } else {
        label.rect.setLeft(option.rect.left() + indent);
        margin.rect.setWidth(indent);
    }
    margin.state.setFlag(QStyle::State_HasFocus, false);
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &margin, painter, option.widget);
    QStyledItemDelegate::paint(painter, label, index);

    painter->save();
    painter->setPen(isCurrent ? option.palette.color(QPalette::Text) : themeColors().mutedText);
    painter->drawText(margin.rect.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter, note);
    if (isCurrent) {
        painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), themeColors().accent);
    }
    const QString type = isLayer ? QString() : index.data(ZoneListModel::typeRole).toString();
    // Only in the room that the name leaves.
    constexpr int iconAndGaps = 44;
    if (option.fontMetrics.horizontalAdvance(index.data().toString() + type) + iconAndGaps < label.rect.width()) {
        painter->drawText(label.rect.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine,
                          type);
    }
    painter->restore();
}

} // namespace zonesmith
