#pragma once

#include "rename_draft.h"

namespace zonesmith::renaming {

/// Where an object's values spell the name of a level or a place, for the door of `link`.
struct Mention {
    const Link* link = nullptr;
    Spot holder;
    Spelling spelling;   ///< Its length may reach past the text.
    std::string wording; ///< What the name is, with `{}` for the value. Empty for the value alone.
};

/// Lists what to change in the maps, and makes the change in the levels where the door needs it. The text spells one of
/// `oldNames`. The draft has the new name already. Returns how many doors need no change.
std::size_t respell(RenameDraft& draft, std::span<const Mention> mentions, std::span<const std::string> oldNames,
                    const std::string& name);

} // namespace zonesmith::renaming
