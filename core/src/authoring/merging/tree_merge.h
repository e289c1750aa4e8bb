#pragma once

#include "disputes.h"
#include "versions.h"

namespace zonesmith::merging {

/// Merges the trees of a zone, a probe or the settings, records the conflicts in the result, and adds a message for
/// each. Null if it is removed. Probes are judged against `zones`.
[[nodiscard]] Value mergeTrees(const std::string& root, const Three<Entry>& trees, Disputes disputes,
                               const Collection<Zone>& zones, std::vector<std::string>& messages);

} // namespace zonesmith::merging
