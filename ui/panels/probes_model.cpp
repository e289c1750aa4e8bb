#include "probes_model.h"

#include "message_list.h"
#include "plain_text.h"
#include "probe_layer.h"
#include "theme.h"
#include "zonesmith/checks/problem_kinds.h"

#include <QIcon>
#include <QPainter>

namespace zonesmith {
namespace {

QIcon probeSymbol(const ProbeAnswer& answer) {
    QPixmap symbol(54, 54);
    symbol.fill(Qt::transparent);
    QPainter painter(&symbol);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(3, 3);
    drawProbe(painter, {9, 9}, answer);
    painter.end();
    return {symbol};
}

bool isListedAsProbe(const Probe* probe) { return probe && (!probe->isMarker || probe->hasExpectation()); }

std::vector<Slot> listedProbes(const Level& level) {
    std::vector<Slot> probes = level.probes.usedSlots();
    std::erase_if(probes, [&](Slot probe) { return !isListedAsProbe(&level.probes[probe]); });
    return probes;
}

} // namespace

ProbesModel::ProbesModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), document_(&document), probes_(listedProbes(document.level())) {}

bool ProbesModel::follow(const Change& change) {
    if (std::ranges::any_of(change.probes, [](const Swap<Probe>& swap) {
            return isListedAsProbe(swap.before.get()) != isListedAsProbe(swap.after.get());
        })) {
        beginResetModel();
        probes_ = listedProbes(document_->level());
        endResetModel();
        return true;
    }
    if (!probes_.empty()) {
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
    }
    return false;
}

std::optional<int> ProbesModel::rowOf(Slot probe) const {
    const auto found = std::ranges::lower_bound(probes_, probe);
    return found != probes_.end() && *found == probe ? std::optional(static_cast<int>(found - probes_.begin()))
                                                     : std::nullopt;
}

int ProbesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(probes_.size());
}

QVariant ProbesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || !document_->level().probes.has(probeAt(index.row()))) {
        return {};
    }
    const Probe& probe = document_->level().probes[probeAt(index.row())];
    const Vec2 shown = roundTo(0.01, probe.at);
    const QString place = numberText(shown.x) + ", " + numberText(shown.y);
    if (role == Qt::DisplayRole) {
        return probe.name.empty() && !isGeneratedId(probe.id) ? tr("%1 (%2)").arg(toQt(probe.id), place)
                                                              : toQt(probe.title());
    }
    const ProbeAnswer answer = answerOf(document_->index(), probeAt(index.row()));
    switch (role) {
    case Qt::DecorationRole: return probeSymbol(answer);
    case MessageList::detailRole: return answerText(answer);
    case MessageList::badgeRole:
        if (answer.problem && answer.problem->is(kinds::notChecked)) {
            return tr("Not checked");
        }
        if (answer.problem) {
            return answer.failed() ? tr("Fails") : tr("Unknown zone");
        }
        return probe.hasExpectation() ? tr("Holds") : QString();
    case MessageList::badgeColorRole:
        return answer.failed() ? themeColors().error : answer.problem ? themeColors().warning : themeColors().success;
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole: {
        const QString story = QStringList{tr("At %1").arg(place), answerText(answer),
                                          answer.problem ? toQt(answer.problem->message) : expectationText(probe)}
                                  .join('\n');
        return role == Qt::ToolTipRole ? plainToolTip(story) : story;
    }
    default: return {};
    }
}

QString ProbesModel::answerText(const ProbeAnswer& answer) const {
    QStringList inside;
    QStringList boundary;
    for (const Hit& hit : answer.hits) {
        (hit.location == Location::Inside ? inside : boundary) << toQt(document_->level().zones[hit.zone].title());
    }
    if (boundary.isEmpty()) {
        return inside.isEmpty() ? tr("Outside every zone") : tr("Inside %1").arg(inside.join(", "));
    }
    return inside.isEmpty() ? tr("On the boundary of %1").arg(boundary.join(", "))
                            : tr("On the boundary of %1; inside %2").arg(boundary.join(", "), inside.join(", "));
}

QString ProbesModel::expectationText(const Probe& probe) const {
    QStringList lines;
    const auto describe = [&](const QString& pattern, const std::vector<std::string>& ids) {
        QStringList names;
        for (const std::string& id : ids) {
            const std::optional<Slot> zone = document_->level().zones.find(id);
            names << toQt(zone ? document_->level().zones[*zone].title() : id);
        }
        if (!names.isEmpty()) {
            lines << pattern.arg(names.join(", "));
        }
    };
    describe(tr("Expected inside %1"), probe.inside);
    describe(tr("Expected outside %1"), probe.outside);
    return lines.isEmpty() ? tr("No expectation") : lines.join('\n');
}

} // namespace zonesmith
