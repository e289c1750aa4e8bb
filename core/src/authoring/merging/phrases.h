#pragma once

#include "changes.h"

// Changes in a designer's words.

namespace zonesmith::merging {

/// The thing that `place` is in: `Zone "Gate"`, `Layer "Audio"` or `Level`.
[[nodiscard]] std::string subjectOf(const Place& place, const Value& tree);

/// What happened to that thing: `renamed from "Gate" to "Door"`. One phrase for each value that differs.
[[nodiscard]] std::string changePhrase(const Place& place, const Entry& before, const Entry& after);
[[nodiscard]] std::string orderPhrase(const Place& place, const Value& keys);
[[nodiscard]] std::string phraseOf(const ValueChange& change);

} // namespace zonesmith::merging
