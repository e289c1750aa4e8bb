#pragma once

#include "parts.h"

namespace zonesmith::merging {

/// A value that both sides changed, each in its own way.
struct Conflict {
    Place place;
    Entry base;
    Entry ours;
    Entry theirs;
    bool isOrder = false; ///< The three are then the keys of the list at `place`.
};

/// Those recorded among the unknown keys of a zone, a probe or the settings. `root` says which.
[[nodiscard]] std::vector<Conflict> conflictsIn(const Object& unknown, const std::string& root);

void recordConflicts(Value& tree, const std::vector<Conflict>& conflicts);

/// One sentence with both sides' changes.
[[nodiscard]] std::string messageOf(const Conflict& conflict, const Value& tree);

enum class Choice : std::uint8_t { Ours, Theirs, Present };

/// The tree with the chosen value and without the record. Empty if the choice removes the whole zone or probe.
[[nodiscard]] Entry resolved(Value tree, const Conflict& conflict, Choice choice);

} // namespace zonesmith::merging
