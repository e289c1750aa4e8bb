#pragma once

#include "zonesmith/base/json_reader.h"
#include "zonesmith/base/json_writer.h"
#include "zonesmith/model/rules.h"

namespace zonesmith {

// The text holds only what differs from `shared`, the rules that a project gives.

[[nodiscard]] Rules readRules(const JsonNode& node, const Rules& shared);
void writeRules(JsonWriter& out, const Rules& rules, const Rules& shared);

/// `rules` with `now` in place of all that it has from `before`.
[[nodiscard]] Rules rebased(const Rules& rules, const Rules& before, const Rules& now);

} // namespace zonesmith
