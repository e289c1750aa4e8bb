#include "levels_panel.h"

#include "check_strip.h"
#include "conversions.h"
#include "icons.h"
#include "level_list_delegate.h"
#include "level_list_model.h"
#include "message_list.h"
#include "project_session.h"

#include <QLineEdit>
#include <QMenu>
#include <QShortcut>
#include <QToolButton>
#include <QVBoxLayout>

namespace zonesmith {

LevelsPanel::LevelsPanel(ProjectSession& session, QWidget* parent)
    : QWidget(parent), session_(&session), model_(new LevelListModel(this)), query_(new QLineEdit(this)),
      withProblems_(new QToolButton(this)), list_(new MessageList(tr("Levels"), {}, this)) {
    query_->setAccessibleName(tr("Filter levels"));
    query_->setClearButtonEnabled(true);
    withProblems_->setIcon(icon("warning"));
    withProblems_->setCheckable(true);
    withProblems_->setAutoRaise(true);
    withProblems_->setAccessibleName(tr("Only levels with problems"));
    withProblems_->setToolTip(withProblems_->accessibleName());
    list_->setModel(model_);
    list_->setItemDelegate(new LevelListDelegate(list_));
    list_->setUniformRowHeights(true);
    list_->setFrameShape(QFrame::NoFrame);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 6, 6, 6);
    bar->setSpacing(4);
    bar->addWidget(query_);
    bar->addWidget(withProblems_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(list_, 1);
    layout->addWidget(new CheckStrip(session));

    connect(query_, &QLineEdit::textChanged, this, &LevelsPanel::filter);
    connect(query_, &QLineEdit::returnPressed, this, &LevelsPanel::openCurrent);
    new QShortcut(Qt::Key_Escape, query_, query_, &QLineEdit::clear, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Down, query_, list_, qOverload<>(&QWidget::setFocus), Qt::WidgetShortcut);
    connect(withProblems_, &QToolButton::toggled, this, &LevelsPanel::filter);
    connect(list_, &QTreeView::activated, this, &LevelsPanel::openCurrent);
    connect(list_, &QWidget::customContextMenuRequested, this, &LevelsPanel::showMenu);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (index.isValid()) {
            highlighted_ = index.data().toString().toStdString();
        }
    });
    connect(&session, &ProjectSession::changed, this, &LevelsPanel::reload);
    reload();
}

void LevelsPanel::highlight(std::optional<std::size_t> level) {
    if (level) {
        highlighted_ = session_->game().nameOf(*level);
        showHighlight();
    }
}

void LevelsPanel::reload() {
    model_->setReport(session_->shareReport());
    const std::size_t count = session_->isOpen() ? session_->project().levels.size() : 0;
    query_->setPlaceholderText(count == 1 ? tr("Filter 1 level") : tr("Filter %L1 levels").arg(count));
    list_->setEmptyText(count == 0 ? tr("The project has no levels.") : tr("No level matches."));
    if (!session_->isOpen()) {
        query_->clear();
        withProblems_->setChecked(false);
    }
    showHighlight();
}

void LevelsPanel::filter() {
    model_->setFilter(query_->text(), withProblems_->isChecked());
    showHighlight();
    if (!list_->currentIndex().isValid()) {
        list_->setCurrentIndex(model_->index(0));
    }
}

void LevelsPanel::showHighlight() {
    const QModelIndex index =
        model_->indexOf(session_->isOpen() ? session_->project().findLevel(highlighted_) : std::nullopt);
    if (index != list_->currentIndex()) {
        list_->setCurrentIndex(index);
    }
}

void LevelsPanel::openCurrent() {
    if (const std::optional<std::size_t> level = model_->levelAt(list_->currentIndex())) {
        Q_EMIT session_->goToRequested({.level = *level});
    }
}

void LevelsPanel::showMenu(QPoint at) {
    const std::optional<std::size_t> level = model_->levelAt(list_->currentIndex());
    if (!level) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Open"), this, &LevelsPanel::openCurrent);
    Q_EMIT menuRequested(*menu, *level);
    // Its actions hold the level's number.
    connect(model_, &QAbstractItemModel::modelReset, menu, &QMenu::close);
    menu->popup(list_->viewport()->mapToGlobal(at));
}

} // namespace zonesmith
