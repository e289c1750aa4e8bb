#include "tags_section.h"

#include "text_field.h"
#include "value_rows.h"

#include <QLabel>

#include <map>
#include <set>

namespace zonesmith {

TagsSection::TagsSection(Document& document) : InspectorSection(document, tr("Tags")), grid_(makeValueGrid()) {
    grid_->setColumnStretch(0, 1);
    grid_->setVerticalSpacing(0);
    addRow(grid_->parentWidget());
    auto* entry = new TextField(tr("Add Tag"));
    entry->setToolTip(tr("Separate several tags with commas"));
    entry->setSuggestions([this] {
        std::set<QString> used;
        level().zones.forEach(
            [&](Slot, const Zone& zone) { std::ranges::transform(zone.tags, std::inserter(used, used.end()), toQt); });
        return QStringList(used.begin(), used.end());
    });
    addRow(tr("Add"), entry);
    connect(entry, &TextField::edited, this, [this, entry](const QString& text) {
        addTags(text);
        entry->setValue(QString());
    });
}

bool TagsSection::applies() const { return !selection().zones.empty(); }

void TagsSection::showValues() {
    constexpr std::size_t mostRows = 200;
    std::map<std::string_view, std::size_t> counts;
    for (const Slot slot : selection().zones) {
        for (const std::string& tag : level().zones[slot].tags) {
            ++counts[tag];
        }
    }
    decltype(tags_) tags;
    for (const auto& [tag, count] : counts) {
        tags.emplace_back(tag, count >= selection().zones.size());
    }
    tags.resize(std::min(tags.size(), mostRows));
    if (tags == tags_) {
        return;
    }
    tags_ = std::move(tags);
    clearValueGrid(*grid_);
    int line = 0;
    for (const auto& [tag, onAll] : tags_) {
        QLabel* caption = plainLabel(onAll ? toQt(tag) : tr("%1 (on some)").arg(toQt(tag)));
        caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QToolButton* remove = makeRowButton("close", tr("Remove Tag %1").arg(toQt(tag)));
        connect(remove, &QToolButton::clicked, this, [this, gone = tag] {
            edit(tr("Remove Tag"), [&](Edit& draft) {
                for (const Slot zone : selection().zones) {
                    std::erase(draft.zones.modify(zone).tags, gone);
                }
            });
        });
        grid_->addWidget(caption, line, 0);
        grid_->addWidget(remove, line++, 1);
    }
}

void TagsSection::addTags(const QString& text) {
    edit(tr("Add Tag"), [&](Edit& draft) {
        for (const QString& typed : text.split(u',')) {
            const std::string tag = typed.trimmed().toStdString();
            for (const Slot zone : selection().zones) {
                if (!tag.empty() && std::ranges::count(draft.zones[zone].tags, tag) == 0) {
                    draft.zones.modify(zone).tags.push_back(tag);
                }
            }
        }
    });
}

} // namespace zonesmith
