#pragma once

#include "zonesmith/authoring/merging/entries.h"
#include "zonesmith/model/conflict.h"

namespace zonesmith::merging {

using Notes = Conflict::Notes;

/// What the tree holds now, in the form of the conflict's three values.
[[nodiscard]] Entry presentValueOf(const Conflict& conflict, const Value& tree);

/// One sentence with both sides' changes.
[[nodiscard]] std::string messageOf(const Conflict& conflict, const Value& tree);

enum class Choice : std::uint8_t { Ours, Theirs, Present };

/// The tree with the chosen value and without the record. Empty if the choice removes the whole zone or probe.
[[nodiscard]] Entry resolved(Value tree, const Conflict& conflict, Choice choice);

} // namespace zonesmith::merging
