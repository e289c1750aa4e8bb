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
        forEachItem(level(), [&](Slot, const auto& item) {
            std::ranges::transform(item.tags, std::inserter(used, used.end()), toQt);
        });
        return QStringList(used.begin(), used.end());
    });
    addRow(tr("Add"), entry);
    connect(entry, &TextField::edited, this, [this, entry](const QString& text) {
        addTags(text);
        entry->setValue(QString());
    });
}

bool TagsSection::applies() const { return hasItems(); }

void TagsSection::showValues() {
    constexpr std::size_t mostRows = 200;
    std::map<std::string_view, std::size_t> counts;
    std::size_t selected = 0;
    forEachSelected([&](const auto& item) {
        ++selected;
        for (const std::string& tag : item.tags) {
            ++counts[tag];
        }
    });
    decltype(tags_) tags;
    for (const auto& [tag, count] : counts) {
        tags.emplace_back(tag, count >= selected);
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
        connect(remove, &QToolButton::clicked, this,
                [this, gone = tag] { editItems(tr("Remove Tag"), [&](auto& item) { std::erase(item.tags, gone); }); });
        grid_->addWidget(caption, line, 0);
        grid_->addWidget(remove, line++, 1);
    }
}

void TagsSection::addTags(const QString& text) {
    std::vector<std::string> tags;
    for (const QString& typed : text.split(u',')) {
        tags.push_back(typed.trimmed().toStdString());
    }
    editItems(tr("Add Tag"), [&](auto& item) {
        for (const std::string& tag : tags) {
            if (!tag.empty() && std::ranges::count(item.tags, tag) == 0) {
                item.tags.push_back(tag);
            }
        }
    });
}

} // namespace zonesmith
