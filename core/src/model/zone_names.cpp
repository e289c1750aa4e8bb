#include "zonesmith/model/zone_names.h"

#include "zonesmith/base/number_text.h"

#include <limits>

namespace zonesmith {
namespace {

std::pair<std::string, std::int64_t> stemAndNumber(std::string_view name) {
    constexpr std::size_t mostDigits = 15;
    const std::size_t space = name.find_last_not_of("0123456789");
    if (space != std::string_view::npos && name[space] == ' ') {
        const std::string_view digits = name.substr(space + 1);
        const auto number = parseNumber<std::int64_t>(digits);
        if (number && digits.size() <= mostDigits && digits.front() != '0') {
            return {std::string(name.substr(0, space + 1)), *number};
        }
    }
    return {std::string(name), -1};
}

} // namespace

ZoneNames::ZoneNames(const Level& level) {
    level.zones.forEach([&](Slot, const Zone& zone) {
        if (!zone.name.empty()) {
            ++counts_.try_emplace(counts_.end(), stemAndNumber(zone.name))->second;
        }
    });
}

void ZoneNames::update(const Change& change) {
    for (const auto& [slot, before, after] : change.zones) {
        if (before && after && before->name == after->name) {
            continue;
        }
        if (before && !before->name.empty()) {
            if (const auto entry = counts_.find(stemAndNumber(before->name)); --entry->second == 0) {
                counts_.erase(entry);
            }
        }
        if (after && !after->name.empty()) {
            ++counts_[stemAndNumber(after->name)];
        }
    }
}

std::size_t ZoneNames::count(std::string_view name) const {
    const auto entry = counts_.find(stemAndNumber(name));
    return entry == counts_.end() ? 0 : entry->second;
}

std::int64_t ZoneNames::highestNumber(const std::string& stem) const {
    const auto next = counts_.upper_bound({stem, std::numeric_limits<std::int64_t>::max()});
    if (next == counts_.begin() || std::prev(next)->first.first != stem) {
        return 0;
    }
    return std::max<std::int64_t>(std::prev(next)->first.second, 0);
}

} // namespace zonesmith
