#pragma once

#include "zonesmith/base/json_reader.h"
#include "zonesmith/model/logic.h"

namespace zonesmith {

/// As it is written, once the keys that this version knows have been checked.
[[nodiscard]] inline Object readLogic(const JsonNode& node) {
    constexpr double mostSeconds = 1e9;
    ObjectReader keys(node);
    Logic checked;
    for (const std::string_view list : flagListKeys) {
        keys.read(list, checked.sets, &JsonNode::texts);
    }
    keys.read("once", checked.once, &JsonNode::boolean);
    keys.read("delay", checked.delay, &JsonNode::between, 0, mostSeconds);
    keys.read("cooldown", checked.cooldown, &JsonNode::between, 0, mostSeconds);
    return node.members();
}

} // namespace zonesmith
