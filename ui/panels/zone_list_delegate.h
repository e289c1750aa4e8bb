#pragma once

#include <QStyledItemDelegate>

namespace zonesmith {

class ZoneListModel;

/// Draws a layer as a heading with its count, and indents its zones.
class ZoneListDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// The width of a layer's arrow.
    static constexpr int indent = 22;

    ZoneListDelegate(const ZoneListModel& model, QObject* parent) : QStyledItemDelegate(parent), model_(&model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const ZoneListModel* model_;
};

} // namespace zonesmith
