#include "zone_list_panel.h"

#include "icons.h"
#include "zone_list_model.h"
#include "zone_list_view.h"

#include <QLineEdit>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QToolButton>
#include <QVBoxLayout>

namespace zonesmith {

ZoneListPanel::ZoneListPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(&document), model_(new ZoneListModel(document, this)),
      table_(new ZoneListView(document, *model_, this)) {
    setFocusProxy(table_);

    auto* query = new QLineEdit(this);
    query->setAccessibleName(tr("Filter zones"));
    query->setPlaceholderText(query->accessibleName());
    query->setToolTip(
        tr("Words, type:hazard, tag:wet, layer:rooms, is:marker or damage=5.\nEnter selects the matches."));
    query->setClearButtonEnabled(true);
    connect(query, &QLineEdit::textChanged, this, &ZoneListPanel::filter);
    connect(query, &QLineEdit::returnPressed, this, &ZoneListPanel::selectMatches);
    connect(new QShortcut(Qt::Key_Escape, query, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, query,
            &QLineEdit::clear);

    auto* add = new QToolButton(this);
    add->setIcon(icon(QStringLiteral("add")));
    add->setText(tr("Layer"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setAccessibleName(tr("Add layer"));
    add->setToolTip(add->accessibleName());
    add->setAutoRaise(true);
    connect(add, &QToolButton::clicked, table_, &ZoneListView::addLayer);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 6, 6, 6);
    bar->setSpacing(4);
    bar->addWidget(query);
    bar->addWidget(add);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(table_);
    setTabOrder(query, add);
    setTabOrder(add, table_);

    connect(table_, &ZoneListView::openRequested, this, [this](const std::string& layer, bool open) {
        const QScopedValueRollback guard(following_, true);
        model_->setOpen(layer, open);
        showSelection();
    });
    connect(&document, &Document::changed, this, &ZoneListPanel::follow);
    connect(&document, &Document::selectionChanged, this, &ZoneListPanel::showSelection);
    QItemSelectionModel* selection = table_->selectionModel();
    connect(selection, &QItemSelectionModel::selectionChanged, this, &ZoneListPanel::selectInDocument);
    // F2 edits the current cell, so that is never an icon.
    connect(selection, &QItemSelectionModel::currentChanged, this, [selection](const QModelIndex& current) {
        if (current.column() > ZoneListModel::Label) {
            selection->setCurrentIndex(current.siblingAtColumn(ZoneListModel::Label), QItemSelectionModel::NoUpdate);
        }
    });
    connect(table_, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        if (const std::optional<ItemRef> item = model_->rows().itemAt(index.row())) {
            Q_EMIT document_->revealRequested(document_->itemBounds(*item));
        } else {
            table_->rename(index.siblingAtColumn(ZoneListModel::Label));
        }
    });
    showSelection();
}

// An open editor commits as it loses focus, which would reach a panel that is half destroyed.
ZoneListPanel::~ZoneListPanel() {
    following_ = true;
    table_->reset();
}

void ZoneListPanel::follow(const Change& change) {
    const QScopedValueRollback guard(following_, true);
    const std::optional<std::string> layer = table_->layerInFocus();
    if (!model_->follow(change)) {
        return;
    }
    if (layer && !table_->currentIndex().isValid()) {
        table_->focusLayer(*layer);
    }
    showSelection();
}

void ZoneListPanel::filter(const QString& query) {
    const QScopedValueRollback guard(following_, true);
    model_->setFilter(query);
    showSelection();
}

void ZoneListPanel::selectMatches() {
    Selection selection;
    for (const ZoneListRows::Group& group : model_->rows().groups) {
        if (document_->level().settings.isEditable(group.layer)) {
            for (const ItemRef item : group.items) {
                selection.add(item);
            }
        }
    }
    document_->select(std::move(selection));
}

void ZoneListPanel::showSelection() {
    const QScopedValueRollback guard(following_, true);
    std::vector<int> rows;
    rows.reserve(document_->selection().zones.size());
    for (const ItemRef item : document_->selection().items(document_->level())) {
        if (const std::optional<int> row = model_->rowOf(item)) {
            rows.push_back(*row);
        }
    }
    std::ranges::sort(rows);
    // Layers' rows, and zones that can't be edited, may stay marked: the keyboard passes through them.
    if (rows != table_->selectedItemRows()) {
        table_->selectRows(rows);
    }
}

void ZoneListPanel::selectInDocument() {
    if (following_) {
        return;
    }
    Selection selection;
    for (const int row : table_->selectedItemRows()) {
        selection.add(model_->rows().itemAt(row).value_or(ItemRef()));
    }
    const std::vector<int> rows = table_->selectedRows();
    if (rows.size() == 1 && !model_->rows().itemAt(rows.front())) {
        LayerActions(*document_).makeCurrent(model_->rows().groupAt(rows.front()).layer);
    }
    document_->select(std::move(selection));
}

} // namespace zonesmith
