#pragma once

#include "pairing.h"
#include "zonesmith/model/change.h"

#include <unordered_map>

namespace zonesmith::syncing {

/// An object has three ids, which are one until the map is renumbered or the designer changes one: the map's now, the
/// map's at the last import, and the level's. References between objects are translated among them.
class ItemIds {
public:
    ItemIds(const Edit& edit, const Pairing& pairing);

    /// The id that an offer has, or will have, in the level.
    [[nodiscard]] const std::string& of(const Offer& offer) const;

    // Each takes a value as the map gives it now, with the references anywhere within it.
    [[nodiscard]] Value inLevel(const Value& value) const { return translated(value, toLevel_); }
    [[nodiscard]] Value asLastTime(const Value& value) const { return translated(value, toFormer_); }

    /// Whether a value of the level is the one that the import gave, going by that one's fingerprint.
    [[nodiscard]] bool isAsImported(const Value* value, const Value* print) const;

private:
    /// Only those that differ.
    using Table = std::unordered_map<std::string, std::string>;

    [[nodiscard]] static Value translated(const Value& value, const Table& table);

    Table toLevel_;
    Table toFormer_;
    Table levelToFormer_;
};

} // namespace zonesmith::syncing
