#include "zonesmith/checks/findings.h"

#include <utility>

namespace zonesmith {

bool Findings::set(const FindingKey& key, std::vector<Problem> problems) {
    const auto entry = entries_.find(key);
    const bool isNew = entry == entries_.end();
    if (isNew ? problems.empty() : *entry->second == problems) {
        return false;
    }
    const auto earlier = earlier_.try_emplace(earlier_.end(), key, isNew ? nullptr : entry->second);
    if (problems.empty()) {
        entries_.erase(entry);
        if (!earlier->second) {
            earlier_.erase(earlier);
        }
    } else if (earlier->second && *earlier->second == problems) {
        entries_[key] = earlier->second;
        earlier_.erase(earlier);
    } else {
        entries_.insert_or_assign(entries_.end(), key,
                                  std::make_shared<const std::vector<Problem>>(std::move(problems)));
    }
    return true;
}

std::vector<Problem> Findings::problems() const {
    std::vector<Problem> all;
    all.reserve(entries_.size());
    for (const auto& [key, found] : entries_) {
        all.insert(all.end(), found->begin(), found->end());
    }
    return all;
}

FindingMap Findings::takeNews() {
    FindingMap news = std::exchange(earlier_, {});
    for (auto& [key, found] : news) {
        const auto entry = entries_.find(key);
        found = entry == entries_.end() ? nullptr : entry->second;
    }
    return news;
}

} // namespace zonesmith
