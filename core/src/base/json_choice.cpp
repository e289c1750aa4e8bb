#include "zonesmith/base/json_reader.h"

#include <algorithm>

namespace zonesmith {

std::size_t JsonNode::placeAmong(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text());
    if (found == names.end()) {
        std::string listed;
        for (const std::string_view name : names) {
            listed.append(listed.empty() ? "one of \"" : ", \"").append(name).append("\"");
        }
        expected(listed);
    }
    return static_cast<std::size_t>(found - names.begin());
}

} // namespace zonesmith
