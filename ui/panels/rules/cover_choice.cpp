#include "cover_choice.h"

#include "conversions.h"
#include "item_search.h"

#include <QWheelEvent>

namespace zonesmith {

CoverChoice::CoverChoice(const QString& name, const Document* document, const LayerRule& rule) : document_(document) {
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
    for (const CoverArea area : {CoverArea::None, CoverArea::Map, CoverArea::Walkable}) {
        rowOf({{}, area});
    }
    if (document) {
        addItem(tr("Search for a zone…"));
        if (const std::vector<Slot>& selected = document->selection().zones; selected.size() == 1) {
            rowOf({document->level().zones[selected.front()].id, CoverArea::None});
        }
    }
    chosenRow_ = rowOf({rule.mustCover, rule.mustCoverArea});
    setCurrentIndex(chosenRow_);
    connect(this, &QComboBox::activated, this, &CoverChoice::take);
}

int CoverChoice::rowOf(const Cover& cover) {
    const auto row = static_cast<std::size_t>(std::ranges::find(covers_, cover) - covers_.begin());
    if (row == covers_.size()) {
        const QStringList areas{cover.first.empty() ? tr("Nothing") : QString(), tr("The whole map"),
                                tr("All walkable ground")};
        const std::optional<Slot> zone = document_ ? document_->level().zones.find(cover.first) : std::nullopt;
        QStringList parts{areas[static_cast<int>(cover.second)]};
        if (!cover.first.empty()) {
            parts << (zone ? toQt(distinctTitleOf(document_->level(), {false, *zone}))
                           : tr("The zone with the id “%1”").arg(toQt(cover.first)));
        }
        parts.removeAll(QString());
        insertItem(static_cast<int>(row), parts.join(" + "));
        covers_.push_back(cover);
    }
    return static_cast<int>(row);
}

void CoverChoice::take(int row) {
    if (static_cast<std::size_t>(row) == covers_.size()) {
        const Level& level = document_->level();
        const std::optional<ItemRef> zone = searchForItem(level, Sought::Zones, tr("Must Cover"), this);
        row = zone ? rowOf({level.zones[zone->slot].id, CoverArea::None}) : chosenRow_;
        setCurrentIndex(row);
    }
    chosenRow_ = row;
    const Cover& cover = covers_[static_cast<std::size_t>(row)];
    Q_EMIT chosen(cover.first, cover.second);
}

void CoverChoice::wheelEvent(QWheelEvent* event) { event->ignore(); }

} // namespace zonesmith
