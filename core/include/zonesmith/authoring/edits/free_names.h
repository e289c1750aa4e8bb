#pragma once

#include "zonesmith/model/zone_names.h"

#include <algorithm>
#include <string>
#include <unordered_map>
#include <unordered_set>

namespace zonesmith::edits {

/// Hands out "Room 2" for a taken "Room", and "Room 4" where the last is "Room 3".
class FreeNames {
public:
    explicit FreeNames(const ZoneNames& inLevel) : inLevel_(&inLevel) {}

    /// For a zone or marker that keeps its name, whoever else has it.
    void reserve(const std::string& name) { taken_.insert(name); }

    std::string take(std::string name) {
        if (name.empty() || claim(name)) {
            return name;
        }
        const std::size_t space = name.find_last_not_of("0123456789");
        const bool numbered = space != std::string::npos && space + 1 < name.size() && name[space] == ' ';
        const std::string stem = numbered ? name.substr(0, space + 1) : name + ' ';
        std::int64_t& number = lastNumbers_[stem];
        number = std::max({number, inLevel_->highestNumber(stem), std::int64_t{1}});
        do {
            name = stem + std::to_string(++number);
        } while (!claim(name));
        return name;
    }

private:
    bool claim(const std::string& name) { return inLevel_->count(name) == 0 && taken_.insert(name).second; }

    const ZoneNames* inLevel_;
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, std::int64_t> lastNumbers_;
};

} // namespace zonesmith::edits
