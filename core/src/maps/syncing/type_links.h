#pragma once

#include "pairing.h"
#include "zonesmith/authoring/edits/references.h"
#include "zonesmith/model/change.h"

#include <set>

namespace zonesmith::syncing {

/// Which of the level's types each of the map's classes stands for, and what the map has changed in them.
class TypeLinks {
public:
    /// `level` and `map` must outlive the links.
    TypeLinks(const Level& level, const Map& map, bool isSameMap);

    /// Renames the level's own types as the map's were. Returns a sentence for each.
    std::vector<std::string> followRenames(Edit& edit, const Sides& sides);
    /// The level's name for one of the map's types.
    [[nodiscard]] const std::string& into(const std::string& name) const;
    /// Whether a zone of type `name` has the one that the import gave it.
    [[nodiscard]] bool isAsImported(const std::string& name, const Signs& signs) const;

    /// The present names of those of the map's `properties` that a field of `type` had before it was renamed here.
    [[nodiscard]] Renames renamedFields(const std::string& type, const Object& properties) const;

    /// Takes the fields that the map has added or changed in the `used` types. Returns a sentence for each type that
    /// the level had and that this changed.
    std::vector<std::string> takeFields(Settings& settings, const std::set<std::string>& used,
                                        std::vector<std::string>& notes);
    [[nodiscard]] const std::vector<SeenType>& toRemember() const { return seen_; }

private:
    const Map* map_;
    const Settings* settings_;
    std::vector<SeenType> former_;
    std::vector<SeenType> seen_;
};

} // namespace zonesmith::syncing
