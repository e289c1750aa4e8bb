#include "walk_models.h"

#include "conversions.h"
#include "flag_names.h"
#include "icons.h"
#include "plain_text.h"
#include "theme.h"
#include "verdicts.h"

#include <QIcon>

namespace zonesmith {

WalksModel::WalksModel(Document& document, QObject* parent) : QAbstractListModel(parent), document_(&document) {
    followChecks(document, this, &WalksModel::refresh);
    refresh();
}

void WalksModel::refresh() {
    if (const int count = static_cast<int>(document_->level().settings.walks.size()); count != count_) {
        beginResetModel();
        count_ = count;
        endResetModel();
    } else if (count > 0) {
        Q_EMIT dataChanged(index(0), index(count - 1), {Qt::DisplayRole, Qt::DecorationRole});
    }
}

QVariant WalksModel::data(const QModelIndex& index, int role) const {
    const Settings& settings = document_->level().settings;
    const auto row = static_cast<std::size_t>(index.row());
    if (row >= settings.walks.size()) {
        return {};
    }
    const Walk& walk = settings.walks[row];
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return toQt(walk.label());
    }
    if (role != Qt::DecorationRole && role != Qt::AccessibleDescriptionRole) {
        return {};
    }
    const bool asIcon = role == Qt::DecorationRole;
    using enum CheckStatus::State;
    const CheckStatus::State state = statusOf(*document_, walk).state;
    if (state == Holds) {
        return asIcon ? QVariant(icon("check", themeColors().success)) : tr("Passes");
    }
    if (asIcon) {
        return state == Unknown ? icon("walk") : icon("error", themeColors().error);
    }
    return state == Fails ? tr("Fails") : tr("Not checked");
}

Qt::ItemFlags WalksModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | Qt::ItemIsEditable;
}

bool WalksModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    if (value != data(index, Qt::EditRole)) {
        document_->edit(tr("Rename Walk"), [&](Edit& edit) {
            edit.settings().walks[static_cast<std::size_t>(index.row())].name =
                value.toString().trimmed().toStdString();
        });
    }
    return true;
}

WalkLogModel::WalkLogModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(&document), player_(&document.walkPlayer()) {
    connect(player_, &WalkPlayer::moved, this, &WalkLogModel::refresh);
}

void WalkLogModel::refresh() {
    if (const int count = static_cast<int>(player_->log().size()); count != count_) {
        beginResetModel();
        count_ = count;
        endResetModel();
    } else if (count > 0) {
        Q_EMIT dataChanged(index(0, 0), index(count - 1, ColumnCount - 1));
    }
}

QString WalkLogModel::textOf(std::size_t number) const {
    const WalkEvent& fired = player_->events()[number];
    QString text = (fired.kind == EventKind::Enter ? tr("Enter %1") : tr("Exit %1"))
                       .arg(toQt(document_->level().zones[fired.zone].title()));
    if (player_->path().isTeleport(fired.step)) {
        text = tr("%1 (teleport)").arg(text);
    }
    return player_->isMissed(number) ? tr("Missed: %1").arg(text) : text;
}

QString WalkLogModel::textOf(const WalkFiring& firing) const {
    QString text = tr("Fire %1").arg(toQt(document_->level().zones[firing.zone].title()));
    if (!firing.clears.empty()) {
        text = tr("%1; clears %2").arg(text, flagsText(firing.clears));
    }
    return firing.sets.empty() ? text : tr("%1; sets %2").arg(text, flagsText(firing.sets));
}

QVariant WalkLogModel::data(const QModelIndex& index, int role) const {
    const auto row = static_cast<std::size_t>(index.row());
    if (row >= player_->log().size()) {
        return {};
    }
    const auto [isFiring, number, along] = player_->log()[row];
    if (role == Qt::ForegroundRole && row >= player_->firedCount()) {
        return themeColors().mutedText;
    }
    if (index.column() == TimeColumn) {
        return role == Qt::DisplayRole ? tr("%L1 s").arg(player_->secondsAt(along), 0, 'f', 2) : QVariant();
    }
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
        const QString text = isFiring ? textOf(player_->firings()[number]) : textOf(number);
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    }
    if (role == Qt::DecorationRole && (isFiring ? player_->firstWrongFiring() : player_->firstDifference()) == number) {
        return icon("error", themeColors().error);
    }
    if (role == Qt::DecorationRole && !isFiring && player_->isMissed(number)) {
        return icon("warning", themeColors().warning);
    }
    return {};
}

} // namespace zonesmith
