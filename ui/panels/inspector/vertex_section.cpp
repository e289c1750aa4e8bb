#include "vertex_section.h"

#include "number_field.h"
#include "row_table.h"
#include "shape_title.h"
#include "vertex_model.h"
#include "zonesmith/authoring/edits/zone_edits.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace zonesmith {
namespace {

/// Edits coordinates in a NumberField, and puts a row's flag after its number so that the numbers line up.
class VertexDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        return new NumberField(index.model()->headerData(index.column(), Qt::Horizontal).toString(), parent);
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        auto* field = static_cast<NumberField*>(editor);
        field->setValue(index.data(Qt::EditRole).toDouble());
        if (!field->hasFocus()) {
            field->selectAll();
        }
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        auto* field = static_cast<NumberField*>(editor);
        field->commit();
        if (const auto value = field->value()) {
            model->setData(index, *value);
        }
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->decorationPosition = QStyleOptionViewItem::Right;
    }
};

} // namespace

VertexSection::VertexSection(Document& document)
    : InspectorSection(document, {}), model_(new VertexModel(document, this)),
      table_(new RowTable(tr("Vertices"), *model_)) {
    connect(addTitleButton(QStringLiteral("add"), tr("Add a vertex after the selected one")), &QToolButton::clicked,
            this, &VertexSection::addVertex);
    remove_ = addTitleButton(QStringLiteral("remove"), tr("Remove the selected vertices"));
    connect(remove_, &QToolButton::clicked, this, &VertexSection::removeVertices);

    table_->setItemDelegate(new VertexDelegate(table_));
    table_->setAlternatingRowColors(true);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    addRow(table_);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &VertexSection::selectInDocument);
}

bool VertexSection::applies() const {
    const Zone* zone = onlyZone();
    return zone && (zone->shape.kind == ShapeKind::Polygon || zone->shape.kind == ShapeKind::Triangle);
}

void VertexSection::showValues() {
    const QScopedValueRollback guard(following_, true);
    setTitle(shapeTitle(onlyZone()->shape.kind));
    model_->show(selection().zones.front());

    constexpr int mostRowsShown = 10;
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() + 2 * table_->frameWidth() +
                           std::min(model_->rowCount({}), mostRowsShown) *
                               table_->verticalHeader()->defaultSectionSize());

    std::vector<int> rows;
    rows.reserve(selection().vertices.size());
    for (const VertexRef& vertex : selection().vertices) {
        rows.push_back(static_cast<int>(vertex.number));
    }
    table_->selectRows(rows);
    remove_->setEnabled(!rows.empty());
}

void VertexSection::selectInDocument() {
    if (following_ || !applies()) {
        return;
    }
    Selection next{.zones = selection().zones, .probes = selection().probes};
    for (const int row : table_->selectedRows()) {
        next.vertices.push_back({next.zones.front(), static_cast<std::size_t>(row)});
    }
    document().select(std::move(next));
}

void VertexSection::addVertex() {
    const Ring& outline = onlyZone()->shape.outline;
    if (outline.empty()) {
        return;
    }
    const Slot zone = selection().zones.front();
    const std::size_t after = selection().vertices.empty() ? outline.size() - 1 : selection().vertices.back().number;
    editShape(tr("Add Vertex"), [&](Shape& shape) {
        const Segment edge = shape.edge(after);
        edits::insertVertex(shape, after, roundTo(level().settings.precision, midpoint(edge.from, edge.to)));
    });
    document().select({.zones = {zone}, .vertices = {{zone, after + 1}}});
}

void VertexSection::removeVertices() {
    std::vector<std::size_t> numbers;
    for (const VertexRef& vertex : selection().vertices) {
        numbers.push_back(vertex.number);
    }
    bool removed = false;
    editShape(tr("Remove Vertices"), [&](Shape& shape) { removed = edits::removeVertices(shape, numbers); });
    if (removed) {
        document().select({.zones = selection().zones});
    } else {
        Q_EMIT document().notice(tr("An outline needs at least three vertices."));
    }
}

} // namespace zonesmith
