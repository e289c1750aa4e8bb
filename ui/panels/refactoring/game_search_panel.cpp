#include "game_search_panel.h"

#include "cell_model.h"
#include "conversions.h"
#include "plain_text.h"
#include "project_session.h"
#include "row_table.h"
#include "zonesmith/base/json.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

#include <set>

namespace zonesmith {
namespace {

std::vector<Referrer> referrersOfThing(const GameReport& report, const Rename& thing) {
    if (thing.of == Rename::Of::Type) {
        return referrersOfType(report.game, thing.from);
    }
    const bool isPlace = thing.of == Rename::Of::Place;
    const std::optional<std::size_t> level = report.game.project->findLevel(isPlace ? thing.within : thing.from);
    const Level* read = level ? report.game.levels[*level].level.get() : nullptr;
    const std::optional<ItemRef> item = isPlace && read ? findItem(*read, thing.from) : std::nullopt;
    return level && isPlace == item.has_value() ? referrersOf(report.game, report.links, {*level, item})
                                                : std::vector<Referrer>();
}

/// What tells a zone from its namesakes.
std::string propertiesInBrief(const Level& level, ItemRef item) {
    std::string text;
    for (const Member& property :
         readItem(level, item, [](const auto& one) -> const Object& { return one.properties; })) {
        text += (text.empty() ? "" : ", ") + property.name + '=' +
                (property.value.as<std::string>() ? property.value.text() : toJson(property.value));
    }
    return text;
}

} // namespace

GameSearchPanel::GameSearchPanel(ProjectSession& session)
    : session_(&session), field_(new QLineEdit), summary_(plainLabel()),
      model_(new CellModel({tr("Level"), tr("Zone or marker"), tr("Type"), tr("Details")}, this)),
      table_(makeCellTable(tr("Found in all levels"), *model_)) {
    field_->setAccessibleName(tr("Search all levels"));
    field_->setPlaceholderText(tr("Search all levels: a name, type:door, tag:boss, key=value"));
    field_->setClearButtonEnabled(true);
    setFocusProxy(field_);
    summary_->setWordWrap(true);
    table_->setTextElideMode(Qt::ElideRight);
    QHeaderView& header = *table_->horizontalHeader();
    header.setSectionResizeMode(QHeaderView::Interactive);
    header.setStretchLastSection(true);
    for (int column = 0; const int letters : {24, 32, 16}) {
        header.resizeSection(column++, letters * fontMetrics().averageCharWidth());
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 0);
    layout->addWidget(field_);
    layout->addWidget(summary_);
    layout->addWidget(table_, 1);

    connect(field_, &QLineEdit::textEdited, this, [this] {
        target_.reset();
        refresh();
    });
    connect(table_, &QTableView::clicked, this, [this](const QModelIndex& index) { goTo(index.row()); });
    connect(&session, &ProjectSession::changed, this, &GameSearchPanel::refresh);
}

GameSearchPanel::~GameSearchPanel() = default;

void GameSearchPanel::search(const QString& query) {
    if (!query.isEmpty()) {
        field_->setText(query);
    }
    field_->selectAll();
    target_.reset();
    refresh();
}

void GameSearchPanel::showReferences(const NamedThing& thing) {
    field_->clear();
    target_ = thing;
    refresh();
    table_->setFocus();
}

void GameSearchPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void GameSearchPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        finish();
        goTo(std::max(0, table_->currentIndex().row()));
    } else if (event->key() == Qt::Key_Down && field_->hasFocus()) {
        table_->setFocus();
        table_->selectRow(0);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void GameSearchPanel::refresh() {
    jobs_.abandon();
    const std::shared_ptr<const GameReport> report = session_->shareReport();
    if (!report) {
        target_.reset();
    }
    const ZoneFilter filter(field_->text().toStdString());
    if (!report || !isVisible() || (!target_ && filter.empty())) {
        list(nullptr, {});
        return;
    }
    jobs_.start(
        [this, report, filter, target = target_](const Progress&) -> JobRunner::Delivery {
            std::vector<Referrer> found;
            if (target) {
                found = referrersOfThing(*report, target->which);
            } else {
                for (const Spot& spot : searchGame(report->game, filter)) {
                    found.push_back({spot});
                }
            }
            return [this, report, found = std::move(found)] { list(report, found); };
        },
        [this](const std::exception_ptr& failure) {
            list(nullptr, {});
            table_->setEmptyText(tr("The search failed: %1.").arg(toQt(causeOf(failure))));
        });
}

void GameSearchPanel::list(const std::shared_ptr<const GameReport>& report, std::vector<Referrer> found) {
    listed_ = report;
    found_ = std::move(found);
    model_->setRows(found_.size(), [this](std::size_t row) {
        const auto& [spot, how] = found_[row];
        QStringList cells = cellsOfSpot(listed_->game, spot);
        if (!spot || !spot->item) {
            return cells << QString() << toQt(how);
        }
        const Level& level = *listed_->game.levels[spot->level].level;
        return cells << toQt(typeOf(level, *spot->item))
                     << toQt(how.empty() ? propertiesInBrief(level, *spot->item) : how);
    });
    table_->setEmptyText(report ? QString() : tr("Type to find zones and markers in every level."));
    summary_->setVisible(report != nullptr);
    if (!report) {
        return;
    }
    std::set<std::size_t> levels;
    for (const Referrer& one : found_) {
        if (one.spot) {
            levels.insert(one.spot->level);
        }
    }
    QString summary = target_ ? tr("References to %2: %L1").arg(found_.size()).arg(target_->title)
                              : tr("Matches: %L1").arg(found_.size());
    summary += levels.size() > 1 ? tr(", in %L1 levels.").arg(levels.size()) : tr(".");
    if (const std::size_t unread = unreadLevels(report->game).size(); unread > 0) {
        summary += ' ' + tr("Levels that have not been read, and may hold more: %L1.").arg(unread);
    } else if (target_ && std::ranges::count(report->levels, nullptr) > 0) {
        summary += ' ' + tr("The doors are still being read.");
    }
    summary_->setText(summary);
}

void GameSearchPanel::goTo(int row) {
    if (const auto number = static_cast<std::size_t>(row);
        number < found_.size() && found_[number].spot && listed_->game.project->levels == session_->project().levels) {
        // A copy, as opening the level lists anew.
        Q_EMIT session_->goToRequested(Spot(*found_[number].spot));
    }
}

} // namespace zonesmith
