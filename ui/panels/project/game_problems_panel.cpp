#include "game_problems_panel.h"

#include "message_list.h"
#include "plain_text.h"
#include "project_session.h"
#include "row_fixes.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QShortcut>
#include <QVBoxLayout>

namespace zonesmith {

GameProblemsPanel::GameProblemsPanel(ProjectSession& session, QWidget* parent)
    : QWidget(parent), session_(&session), model_(new GameProblemsModel(this)), query_(new QLineEdit(this)),
      grouping_(new QComboBox(this)), summary_(plainLabel({}, this)),
      list_(new MessageList(tr("Problems of the game"), {}, this)), fixes_(new RowFixes(*list_)) {
    query_->setAccessibleName(tr("Filter problems"));
    query_->setPlaceholderText(tr("Filter problems"));
    query_->setClearButtonEnabled(true);
    grouping_->setAccessibleName(tr("Group problems"));
    grouping_->addItems({tr("By kind"), tr("By level")});
    summary_->setObjectName("gameProblemSummary");
    summary_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    summary_->setMinimumWidth(1);
    list_->setModel(model_);
    list_->setRootIsDecorated(true);
    list_->setItemsExpandable(true);

    auto* bar = new QHBoxLayout;
    bar->addWidget(query_, 1);
    bar->addWidget(grouping_);
    bar->addWidget(summary_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(list_, 1);

    connect(query_, &QLineEdit::textChanged, this, &GameProblemsPanel::reload);
    new QShortcut(Qt::Key_Escape, query_, query_, &QLineEdit::clear, Qt::WidgetShortcut);
    connect(grouping_, &QComboBox::currentIndexChanged, this, &GameProblemsPanel::reload);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &GameProblemsPanel::showCures);
    connect(list_, &QTreeView::clicked, this, &GameProblemsPanel::jumpToCurrent);
    connect(list_, &QTreeView::activated, this, &GameProblemsPanel::jumpToCurrent);
    connect(list_, &QWidget::customContextMenuRequested, this, &GameProblemsPanel::showMenu);
    connect(fixes_, &RowFixes::menuRequested, this, &GameProblemsPanel::showMenu);
    // A copy, as applying it lists the cures anew.
    connect(fixes_, &RowFixes::fixRequested, this, [this] { Cure(cures_.front()).apply(); });
    for (const auto signal : {&QTreeView::expanded, &QTreeView::collapsed}) {
        connect(list_, signal, this, [this](const QModelIndex& group) {
            if (!isReloading_) {
                toggled_[model_->keyOf(group)] = list_->isExpanded(group);
            }
        });
    }
    connect(&session, &ProjectSession::changed, this, &GameProblemsPanel::reload);
    connect(&session, &ProjectSession::statusChanged, this, &GameProblemsPanel::showSummary);
    reload();
}

void GameProblemsPanel::reload() {
    const QScopedValueRollback guard(isReloading_, true);
    const QModelIndex current = list_->currentIndex();
    const bool isFinding = current.parent().isValid();
    const QString group = model_->keyOf(isFinding ? current.parent() : current);
    const QString finding = isFinding ? model_->keyOf(current) : QString();
    const int scrolled = list_->verticalScrollBar()->value();
    if (!session_->isOpen()) {
        toggled_.clear();
        const QSignalBlocker quiet(query_);
        query_->clear();
    }
    model_->list(session_->shareReport(), static_cast<GameProblemsModel::Grouping>(grouping_->currentIndex()),
                 query_->text());
    openGroups();
    highlightAgain(group, finding, current.row());
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrolled);
    showSummary();
    showCures();
    Q_EMIT relisted();
}

void GameProblemsPanel::openGroups() {
    // A long group would push the others out of sight.
    constexpr int mostOpenRows = 12;
    int rows = 0;
    for (int row = 0; row < model_->rowCount(); ++row) {
        const QModelIndex group = model_->index(row, 0);
        rows += model_->rowCount(group);
        const auto chosen = toggled_.find(model_->keyOf(group));
        list_->setExpanded(group, chosen != toggled_.end()
                                      ? chosen->second
                                      : rows <= mostOpenRows || model_->rowCount() == 1 || !query_->text().isEmpty());
    }
}

void GameProblemsPanel::highlightAgain(const QString& group, const QString& finding, int row) {
    const auto childWith = [this](const QModelIndex& parent, const QString& key, int firstTry) {
        // Several findings may read alike.
        const int count = model_->rowCount(parent);
        for (int step = 0; step < count; ++step) {
            if (const QModelIndex child = model_->index((firstTry + step) % count, 0, parent);
                model_->keyOf(child) == key) {
                return child;
            }
        }
        return QModelIndex();
    };
    QModelIndex found = childWith({}, group, 0);
    if (found.isValid() && !finding.isEmpty()) {
        const QModelIndex same = childWith(found, finding, row);
        // When the highlighted problem has gone, the next takes its place.
        found = same.isValid() ? same : model_->index(std::min(row, model_->rowCount(found) - 1), 0, found);
    }
    list_->setCurrentIndex(found);
}

void GameProblemsPanel::showSummary() {
    QString state;
    if (session_->isChecking()) {
        state = session_->isStopped() ? tr("Checking is stopped") : tr("Checking…");
    } else if (!session_->trouble().isEmpty()) {
        state = tr("The project can't be read");
    }
    QStringList parts{state, count().inWords()};
    if (model_->countOfShown() < count().total()) {
        parts << tr("%L1 shown").arg(model_->countOfShown());
    }
    parts.removeAll(QString());
    summary_->setText(parts.join(" · "));
    if (count().total() > 0) {
        list_->setEmptyText(tr("No problem matches."));
    } else {
        list_->setEmptyText(state.isEmpty() ? tr("No problems in any level or door.") : state);
    }
}

void GameProblemsPanel::showCures() {
    const GameProblemsModel::Finding* finding = model_->findingAt(list_->currentIndex());
    cures_ = finding && curesOf_ ? curesOf_(finding->copy()) : std::vector<Cure>();
    fixes_->offer(cures_.empty() ? QString() : cures_.front().label, cures_.size() > 1);
}

void GameProblemsPanel::step(bool forward) {
    const int groups = model_->rowCount();
    if (groups == 0) {
        return;
    }
    const QModelIndex current = list_->currentIndex();
    const bool isFinding = current.parent().isValid();
    QModelIndex group = isFinding ? current.parent() : model_->index(std::max(current.row(), 0), 0);
    int row = (isFinding ? current.row() : -1) + (forward ? 1 : -1);
    if (row < 0 || row >= model_->rowCount(group)) {
        group = model_->index((group.row() + (forward ? 1 : groups - 1)) % groups, 0);
        row = forward ? 0 : model_->rowCount(group) - 1;
    }
    list_->setCurrentIndex(model_->index(row, 0, group));
    jumpToCurrent();
}

void GameProblemsPanel::jumpToCurrent() {
    if (const GameProblemsModel::Finding* finding = model_->findingAt(list_->currentIndex())) {
        Q_EMIT jumpRequested(finding->copy());
        // A level that opens takes the keyboard.
        list_->setFocus();
    }
}

void GameProblemsPanel::showMenu(QPoint at) {
    if (cures_.empty()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Cure& cure : cures_) {
        menu->addAction(plainMenuText(cure.label), this, cure.apply);
    }
    connect(model_, &QAbstractItemModel::modelReset, menu, &QMenu::close);
    menu->popup(list_->viewport()->mapToGlobal(at));
}

} // namespace zonesmith
