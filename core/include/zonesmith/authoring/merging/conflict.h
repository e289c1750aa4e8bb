#pragma once

#include "zonesmith/authoring/merging/entries.h"

#include <functional>

namespace zonesmith::merging {

/// What a side did elsewhere that depends on a value, in words.
struct Notes {
    std::string ours;
    std::string theirs;
};

/// A value that both sides changed, each in its own way, or that one changed and the other relies on.
struct Conflict {
    Place place;
    Entry base;
    Entry ours;
    Entry theirs;
    bool isOrder = false; ///< The three are then the keys of the list at `place`.
    Keys keys = {};       ///< If there are any, the three are these members of the object at `place`.
    Notes notes = {};
};

/// Those recorded among the unknown keys of a zone, a probe or the settings. `root` says which.
[[nodiscard]] std::vector<Conflict> conflictsIn(const Object& unknown, const std::string& root);

void recordConflicts(Value& tree, const std::vector<Conflict>& conflicts);

/// Lets `revise` change each conflict that is recorded among `unknown`.
void reviseConflicts(Object& unknown, const std::string& root, const std::function<void(Conflict&)>& revise);

/// What the tree holds now, in the form of the conflict's three values.
[[nodiscard]] Entry presentValueOf(const Conflict& conflict, const Value& tree);

/// One sentence with both sides' changes.
[[nodiscard]] std::string messageOf(const Conflict& conflict, const Value& tree);

enum class Choice : std::uint8_t { Ours, Theirs, Present };

/// The tree with the chosen value and without the record. Empty if the choice removes the whole zone or probe.
[[nodiscard]] Entry resolved(Value tree, const Conflict& conflict, Choice choice);

} // namespace zonesmith::merging
