#include "vertex_model.h"

#include "icons.h"
#include "theme.h"
#include "zonesmith/authoring/edits/zone_edits.h"

namespace zonesmith {

VertexModel::VertexModel(Document& document, QObject* parent) : QAbstractTableModel(parent), document_(&document) {}

void VertexModel::show(Slot slot) {
    ZonePtr zone = document_->level().zones.share(slot);
    if (slot == slot_ && zone == zone_) {
        return;
    }
    const bool sameRows = slot == slot_ && zone_ && zone_->shape.vertexCount() == zone->shape.vertexCount();
    if (!sameRows) {
        beginResetModel();
    }
    slot_ = slot;
    zone_ = std::move(zone);
    reflex_.clear();
    if (document_->index().verdict(slot) == Verdict::Concave &&
        !hasOnlyRoundingDents(zone_->shape, document_->level().settings.precision)) {
        reflex_ = judgeShape(zone_->shape).reflex;
    }
    if (sameRows) {
        Q_EMIT dataChanged(index(0, Number), index(rowCount({}) - 1, Y));
    } else {
        endResetModel();
    }
}

int VertexModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !zone_ ? 0 : static_cast<int>(zone_->shape.vertexCount());
}

int VertexModel::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : ColumnCount; }

Qt::ItemFlags VertexModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() > Number);
}

QVariant VertexModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Vertex"), tr("X"), tr("Y")}.value(section);
}

QVariant VertexModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const auto number = static_cast<std::size_t>(index.row());
    if (index.column() == Number) {
        return numberData(number, role);
    }
    const Vec2 vertex = zone_->shape.vertex(number);
    const double value = index.column() == X ? vertex.x : vertex.y;
    switch (role) {
    case Qt::DisplayRole:
    case Qt::ToolTipRole: return numberText(value);
    case Qt::EditRole: return value;
    default: return {};
    }
}

bool VertexModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QVariant shown = data(index, Qt::EditRole);
    // An editor may close because an undo has just taken its zone away.
    if (role != Qt::EditRole || !shown.isValid() || shown == value || document_->level().zones.share(slot_) != zone_) {
        return false;
    }
    document_->edit(tr("Move Vertex"), [&](Edit& edit) {
        const auto number = static_cast<std::size_t>(index.row());
        Shape& shape = edit.zones.modify(slot_).shape;
        Vec2 to = shape.vertex(number);
        (index.column() == X ? to.x : to.y) = roundTo(edit.level().settings.precision, value.toDouble());
        edits::moveVertex(shape, number, to);
    });
    return true;
}

QVariant VertexModel::numberData(std::size_t number, int role) const {
    const bool reflex = std::ranges::binary_search(reflex_, number);
    switch (role) {
    case Qt::DisplayRole: {
        const std::size_t ring = placeOfVertex(zone_->shape, number).ring;
        return ring == 0 ? QString::number(number + 1) : tr("%1, hole %2").arg(number + 1).arg(ring);
    }
    case Qt::ForegroundRole: return themeColors().mutedText;
    case Qt::DecorationRole:
        return reflex ? icon(zone_->shape.split ? QStringLiteral("chevron-down") : QStringLiteral("warning"))
                      : QVariant();
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole: return reflex ? tr("Reflex: the outline bends inward here") : QVariant();
    default: return {};
    }
}

} // namespace zonesmith
