#pragma once

#include "versions.h"

// What a level notes about its last import. No designer wrote it, so it merges without conflicts.

namespace zonesmith::merging {

/// Member by member, ours first. What one side cut loose from the map stays loose.
[[nodiscard]] Object mergeOrigins(const Three<Object>& origins);

[[nodiscard]] MapMemory mergeMemories(const Versions& versions);

/// Where one side followed an LDtk level that moved, moves what lies in it in the other two versions likewise.
void followMovedFrames(Versions& versions);

} // namespace zonesmith::merging
