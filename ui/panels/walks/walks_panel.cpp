#include "walks_panel.h"

#include "conversions.h"
#include "icons.h"
#include "plain_text.h"
#include "row_table.h"
#include "verdicts.h"
#include "walk_controls.h"
#include "walk_edits.h"
#include "walk_models.h"
#include "walk_sources.h"
#include "walk_timeline.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QToolButton>

namespace zonesmith {

WalksPanel::WalksPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(&document), player_(&document.walkPlayer()), verdict_(plainLabel({}, this)) {
    verdict_->setObjectName("walkVerdict");
    verdict_->setWordWrap(true);
    verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addLayout(makeList(), 2);
    auto* middle = new QVBoxLayout;
    middle->addWidget(new WalkControls(document, this));
    middle->addWidget(new WalkTimeline(document, this), 1);
    middle->addWidget(verdict_);
    layout->addLayout(middle, 6);
    layout->addLayout(makeLog(), 3);

    connect(player_, &WalkPlayer::changed, this, &WalksPanel::showWalk);
    connect(player_, &WalkPlayer::moved, this, &WalksPanel::followBody);
    followChecks(document, this, &WalksPanel::showWalk);
    showWalk();
}

QLayout* WalksPanel::makeList() {
    auto* model = new WalksModel(*document_, this);
    list_ = new RowTable(tr("Walks"), *model, this);
    list_->setEmptyText(tr("No walks yet."));
    list_->setSelectionMode(QAbstractItemView::SingleSelection);
    list_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    list_->horizontalHeader()->hide();
    list_->horizontalHeader()->setStretchLastSection(true);
    connect(model, &WalksModel::modelReset, this, &WalksPanel::showChosenRow);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (syncing_) {
            return;
        }
        const QScopedValueRollback guard(syncing_, true);
        if (const std::vector<int> rows = list_->selectedRows(); rows.empty()) {
            player_->clear();
        } else {
            player_->choose(static_cast<std::size_t>(rows.front()));
        }
    });

    keep_ = new QPushButton(icon("record"), tr("Keep"), this);
    keep_->setToolTip(tr("Saves the body's trail as a walk"));
    connect(keep_, &QPushButton::clicked, this, [this] { keepTrail(*document_); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(keep_, 1);
    const auto addButton = [&](const QString& iconName, const QString& name) {
        auto* button = new QToolButton(this);
        button->setIcon(icon(iconName));
        button->setText(name);
        button->setToolTip(name);
        button->setAutoRaise(true);
        buttons->addWidget(button);
        return button;
    };
    auto* sources = new QMenu(this);
    sources->addAction(tr("From a &Point File…"), this, [this] { addWalkFromPointFile(*document_, this); });
    sources->addAction(tr("From the &Map…"), this, [this] { addWalkFromMap(*document_, this); });
    QToolButton* add = addButton("add", tr("Add Walk"));
    add->setMenu(sources);
    add->setPopupMode(QToolButton::InstantPopup);
    delete_ = addButton("delete", tr("Delete Walk"));
    connect(delete_, &QToolButton::clicked, this, [this] { deleteWalk(*document_); });

    auto* column = new QVBoxLayout;
    column->addLayout(buttons);
    column->addWidget(list_, 1);
    return column;
}

QLayout* WalksPanel::makeLog() {
    expect_ = new QPushButton(icon("check"), tr("Expect These Events"), this);
    expect_->setToolTip(tr("Stores the events. When they change, that is an error."));
    connect(expect_, &QPushButton::clicked, this, [this] { expectCurrentEvents(*document_); });

    log_ = new RowTable(tr("Events"), *new WalkLogModel(*document_, this), this);
    log_->setEmptyText(tr("No events."));
    log_->setSelectionMode(QAbstractItemView::SingleSelection);
    log_->horizontalHeader()->hide();
    log_->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("000.00 s") + 8);
    log_->horizontalHeader()->setStretchLastSection(true);
    connect(log_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const std::vector<int> rows = log_->selectedRows(); !syncing_ && !rows.empty()) {
            const QScopedValueRollback guard(syncing_, true);
            player_->seek(player_->log()[static_cast<std::size_t>(rows.front())].along);
        }
    });

    auto* sampling = new QCheckBox(tr("Show what ticks miss"), this);
    sampling->setObjectName("sampleWalk");
    sampling->setToolTip(tr("Marks the events that a game misses if it only tests where the body is at each tick"));
    connect(sampling, &QCheckBox::toggled, player_, &WalkPlayer::setSampling);

    auto* column = new QVBoxLayout;
    column->addWidget(expect_);
    column->addWidget(log_, 1);
    column->addWidget(sampling);
    return column;
}

void WalksPanel::showWalk() {
    const Walk* walk = player_->walk();
    keep_->setEnabled(player_->hasTrail());
    delete_->setEnabled(walk != nullptr);
    expect_->setEnabled(walk && (!walk->expected || player_->firstDifference() || player_->firstWrongFiring() ||
                                 (!walk->expectedFirings && !player_->firings().empty())));
    QString text = verdict();
    if (player_->isSampling() && !player_->isEmpty()) {
        std::size_t missed = 0;
        for (std::size_t number = 0; number < player_->events().size(); ++number) {
            missed += player_->isMissed(number) ? 1U : 0U;
        }
        text += ' ' + tr("At %L1 px a tick, sampling misses %L2 of %L3 events.")
                          .arg(player_->pixelsPerTick(), 0, 'f', 1)
                          .arg(missed)
                          .arg(player_->events().size());
    }
    verdict_->setText(text);
    showChosenRow();
}

QString WalksPanel::verdict() const {
    const Walk* walk = player_->walk();
    if (player_->goesElsewhere()) {
        return tr("This way also goes through other levels. Keep makes this part a walk.");
    }
    if (!walk) {
        return player_->hasTrail() ? tr("This trail is not saved. Keep makes it a walk.") : QString();
    }
    const CheckStatus status = statusOf(*document_, *walk);
    if (status.state == CheckStatus::State::Fails) {
        return tr("Fails. %1").arg(status.text);
    }
    if (status.state != CheckStatus::State::Unknown || !walk->expected ||
        !unusableZonesAlong(document_->index(), *walk).empty()) {
        return status.text;
    }
    // The player has traced this walk in the present level, so it need not wait for the checks.
    const std::optional<std::size_t> difference = player_->firstDifference();
    if (const std::optional<std::size_t> firing = player_->firstWrongFiring(); firing && !difference) {
        return tr("Fails at firing %L1.").arg(*firing + 1);
    }
    return difference ? tr("Fails at event %L1.").arg(*difference + 1) : tr("Passes: its events are as expected.");
}

void WalksPanel::showChosenRow() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    const int row = player_->chosen() ? static_cast<int>(player_->chosen().value_or(0)) : -1;
    list_->selectRows(row >= 0 && row < list_->model()->rowCount() ? std::vector{row} : std::vector<int>());
}

void WalksPanel::followBody() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    const int fired = static_cast<int>(player_->firedCount());
    log_->selectRows(fired > 0 ? std::vector{fired - 1} : std::vector<int>());
}

} // namespace zonesmith
