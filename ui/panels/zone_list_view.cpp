#include "zone_list_view.h"

#include "plain_text.h"
#include "theme.h"
#include "zone_list_delegate.h"
#include "zone_list_model.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace zonesmith {

ZoneListView::ZoneListView(Document& document, ZoneListModel& model, QWidget* parent)
    : RowTable(tr("Zones"), model, parent), document_(&document), model_(&model), layers_(document) {
    setFrameShape(QFrame::NoFrame);
    setEditTriggers(EditKeyPressed);
    setItemDelegate(new ZoneListDelegate(model, this));
    horizontalHeader()->hide();
    horizontalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setDefaultSectionSize(26);
    horizontalHeader()->setSectionResizeMode(ZoneListModel::Label, QHeaderView::Stretch);
    connect(&model, &QAbstractItemModel::modelReset, this, [this] { drag_.reset(); });
}

void ZoneListView::addLayer() {
    layers_.add();
    setFocus();
    focusLayer(model_->rows().groups.front().layer);
    rename(currentIndex());
}

void ZoneListView::rename(const QModelIndex& label) { edit(label, AllEditTriggers, nullptr); }

std::optional<std::string> ZoneListView::layerInFocus() const {
    const int row = currentIndex().row();
    return row < 0 || model_->rows().itemAt(row) ? std::nullopt : std::optional(model_->rows().groupAt(row).layer);
}

void ZoneListView::focusLayer(const std::string& layer) {
    if (const ZoneListRows::Group* group = model_->rows().find(layer)) {
        selectionModel()->setCurrentIndex(model_->index(group->row, 0), QItemSelectionModel::NoUpdate);
    }
}

std::vector<int> ZoneListView::selectedItemRows() const {
    std::vector<int> rows = selectedRows();
    std::erase_if(rows, [&](int row) {
        const ZoneListRows::Group& group = model_->rows().groupAt(row);
        return group.row == row || !document_->level().settings.isEditable(group.layer);
    });
    return rows;
}

std::function<void()> ZoneListView::actionFor(const QKeyEvent& key) {
    if (drag_ && key.key() == Qt::Key_Escape) {
        return [this] {
            drag_.reset();
            viewport()->update();
        };
    }
    if (!currentIndex().isValid() || state() == EditingState) {
        return {};
    }
    const std::string layer = model_->rows().groupAt(currentIndex().row()).layer;
    if (!layerInFocus()) {
        if (key.key() != Qt::Key_Left || key.modifiers().testFlag(Qt::AltModifier)) {
            return {};
        }
        return [this, layer] { setCurrentIndex(model_->index(model_->rows().find(layer)->row, 0)); };
    }
    switch (QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, Qt::Key(key.key())).toCombined()) {
    case Qt::Key_Space: return [this, layer] { layers_.toggleVisible(layer); };
    case (Qt::SHIFT | Qt::Key_Space).toCombined(): return [this, layer] { layers_.toggleLocked(layer); };
    case Qt::Key_Left: return [this, layer] { Q_EMIT openRequested(layer, false); };
    case Qt::Key_Right: return [this, layer] { Q_EMIT openRequested(layer, true); };
    case (Qt::CTRL | Qt::Key_Up).toCombined(): return [this, layer] { shiftLayer(layer, true); };
    case (Qt::CTRL | Qt::Key_Down).toCombined(): return [this, layer] { shiftLayer(layer, false); };
    case Qt::Key_Delete:
        if (document_->selection().empty()) {
            return [this, layer] { layers_.remove(layer, this); };
        }
        return {};
    default: return {};
    }
}

bool ZoneListView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && actionFor(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return RowTable::event(event);
}

void ZoneListView::keyPressEvent(QKeyEvent* event) {
    if (const std::function<void()> action = actionFor(*event)) {
        action();
    } else {
        RowTable::keyPressEvent(event);
    }
}

bool ZoneListView::pressToggle(const QMouseEvent& event) {
    const QModelIndex index = indexAt(event.pos());
    if (event.button() != Qt::LeftButton || !index.isValid() || model_->rows().itemAt(index.row())) {
        return false;
    }
    const ZoneListRows::Group& group = model_->rows().groupAt(index.row());
    const std::string layer = group.layer;
    if (index.column() == ZoneListModel::Eye) {
        layers_.toggleVisible(layer);
    } else if (index.column() == ZoneListModel::Lock) {
        layers_.toggleLocked(layer);
    } else if (event.pos().x() < ZoneListDelegate::indent) {
        Q_EMIT openRequested(layer, !group.open);
    } else {
        return false;
    }
    return true;
}

void ZoneListView::mousePressEvent(QMouseEvent* event) {
    drag_.reset();
    if (pressToggle(*event)) {
        return;
    }
    const QModelIndex index = indexAt(event->pos());
    const bool mayDrag = index.isValid() && event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    // With dragging on, Qt keeps a selection until the release, so that all of it can be dragged.
    setDragEnabled(mayDrag);
    RowTable::mousePressEvent(event);
    if (mayDrag && indexAt(event->pos()).isValid()) {
        drag_ = {.start = event->pos(), .layer = layerInFocus()};
    }
}

void ZoneListView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!pressToggle(*event)) {
        RowTable::mouseDoubleClickEvent(event);
    }
}

void ZoneListView::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        RowTable::mouseMoveEvent(event);
    } else if (drag_ &&
               (drag_->at || (event->pos() - drag_->start).manhattanLength() >= QApplication::startDragDistance())) {
        drag_->at = event->pos();
        if (!viewport()->rect().contains(event->pos())) {
            startAutoScroll();
        }
        viewport()->update();
    }
}

void ZoneListView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, {});
    if (!drag || !drag->at) {
        RowTable::mouseReleaseEvent(event);
        return;
    }
    stopAutoScroll();
    viewport()->update();
    if (!viewport()->rect().contains(event->pos())) {
        return;
    }
    if (drag->layer) {
        dropLayer(*drag->layer, gapAt(*drag->layer, event->pos()));
    } else {
        layers_.moveSelectionTo(std::string(model_->rows().groupAt(nearestRow(event->pos())).layer));
    }
}

int ZoneListView::nearestRow(QPoint point) const {
    const int row = rowAt(std::max(0, point.y()));
    return row < 0 ? model_->rows().count() - 1 : row;
}

std::size_t ZoneListView::gapAt(const std::string& dragged, QPoint point) const {
    const ZoneListRows& rows = model_->rows();
    const std::size_t target = rows.places.at(rows.groupAt(nearestRow(point)).layer);
    return target > rows.places.at(dragged) ? target + 1 : target;
}

void ZoneListView::dropLayer(const std::string& layer, std::size_t gap) {
    const auto& groups = model_->rows().groups;
    layers_.move(layer, gap < groups.size() ? std::optional(groups[gap].layer) : std::nullopt);
}

void ZoneListView::shiftLayer(const std::string& layer, bool up) {
    const std::size_t place = model_->rows().places.at(layer);
    if (up ? place > 0 : place + 1 < model_->rows().groups.size()) {
        dropLayer(layer, up ? place - 1 : place + 2);
    }
}

void ZoneListView::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex index = event->reason() == QContextMenuEvent::Keyboard ? currentIndex() : indexAt(event->pos());
    const ZoneListRows& rows = model_->rows();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (index.isValid()) {
        const QPersistentModelIndex label = index.siblingAtColumn(ZoneListModel::Label);
        menu->addAction(tr("&Rename\tF2"), this, [this, label] { rename(label); })
            ->setEnabled(label.flags().testFlag(Qt::ItemIsEditable));
    }
    if (index.isValid() && !rows.itemAt(index.row())) {
        const ZoneListRows::Group& group = rows.groupAt(index.row());
        const std::string layer = group.layer;
        const Settings& settings = document_->level().settings;
        const Layer* listed = settings.findLayer(layer);
        menu->addAction(tr("Select Its &Zones"), this,
                        [this, items = group.items] { document_->select(selectionOf(items)); })
            ->setEnabled(settings.isEditable(layer) && !group.items.empty());
        menu->addAction(settings.isVisible(layer) ? tr("&Hide\tSpace") : tr("S&how\tSpace"), this,
                        [this, layer] { layers_.toggleVisible(layer); });
        menu->addAction(listed && listed->locked ? tr("Un&lock\tShift+Space") : tr("&Lock\tShift+Space"), this,
                        [this, layer] { layers_.toggleLocked(layer); });
        menu->addAction(tr("Move &Up\tCtrl+Up"), this, [this, layer] { shiftLayer(layer, true); })
            ->setEnabled(group.row > 0);
        menu->addAction(tr("Move Do&wn\tCtrl+Down"), this, [this, layer] { shiftLayer(layer, false); })
            ->setEnabled(&group != &rows.groups.back());
        menu->addAction(tr("&Delete Layer\tDel"), this, [this, layer] { layers_.remove(layer, this); });
    } else if (document_->selection().hasItems(document_->level())) {
        QMenu* targets = menu->addMenu(tr("&Move to Layer"));
        for (const ZoneListRows::Group& group : rows.groups) {
            targets->addAction(plainMenuText(LayerActions::title(group.layer)), this,
                               [this, layer = group.layer] { layers_.moveSelectionTo(layer); });
        }
    }
    menu->addSeparator();
    menu->addAction(tr("&Add Layer"), this, &ZoneListView::addLayer);
    menu->popup(event->globalPos());
}

void ZoneListView::paintEvent(QPaintEvent* event) {
    RowTable::paintEvent(event);
    const ZoneListRows& rows = model_->rows();
    const auto topOf = [&](int row) {
        return row < rows.count() ? rowViewportPosition(row) : rowViewportPosition(row - 1) + rowHeight(row - 1);
    };
    QPainter painter(viewport());
    if (std::ranges::all_of(rows.groups, [](const ZoneListRows::Group& group) { return group.items.empty(); })) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(
            viewport()->rect().adjusted(16, topOf(rows.count()), -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
            rows.filter.empty() ? tr("No zones yet.\nDraw one with P, T, R or C.") : tr("No zone matches."));
    }
    if (!drag_ || !drag_->at) {
        return;
    }
    painter.setPen(QPen(themeColors().accent, 2));
    if (drag_->layer) {
        const std::size_t gap = gapAt(*drag_->layer, *drag_->at);
        const int y = std::max(1, topOf(gap < rows.groups.size() ? rows.groups[gap].row : rows.count()));
        painter.drawLine(0, y, viewport()->width(), y);
    } else {
        const ZoneListRows::Group& group = rows.groupAt(nearestRow(*drag_->at));
        const QRect block(QPoint(0, topOf(group.row)),
                          QPoint(viewport()->width(), topOf(group.row + group.rowCount())));
        painter.drawRect(block.intersected(viewport()->rect()).adjusted(1, 1, -1, -1));
    }
}

} // namespace zonesmith
