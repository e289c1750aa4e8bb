#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/base/value.h"
#include "zonesmith/geometry/shape.h"
#include "zonesmith/model/conflict.h"
#include "zonesmith/model/door.h"
#include "zonesmith/model/terrain_kind.h"

#include <memory>

namespace zonesmith {

struct Zone {
    std::string id;
    std::string name;
    std::string type;
    std::string layer;
    int priority = 0; ///< Higher comes first in zone order.
    std::vector<std::string> tags;
    Object properties;
    Shape shape;
    Object origin;                        ///< For an imported zone: its map object, and what the map last said of it.
    Object unknown;                       ///< Keys that this version does not know, kept for the next save.
    std::vector<Conflict> conflicts = {}; ///< What merges have left to settle.
    std::optional<TerrainKind> terrain = {};
    /// By property, its kind where neither its value nor its field shows it: "float", "color" or "file", or any kind
    /// that overrides its field's. A group of values has a group of kinds.
    Object kinds = {};
    /// One that was drawn here. A project's conventions read further doors from zones' values.
    std::optional<Door> door = {};
    Object logic = {}; ///< The keys that it sets itself: see logic.h.

    bool operator==(const Zone&) const = default;

    /// Its name, or else its id: what exports call it.
    [[nodiscard]] const std::string& label() const { return name.empty() ? id : name; }
    /// What messages and lists call it. With no name and a generated id, that is like "door to cellar #19".
    [[nodiscard]] ZONESMITH_API std::string title() const;
};

/// Zones never change in place, so levels, undo steps and threads can share them.
using ZonePtr = std::shared_ptr<const Zone>;

} // namespace zonesmith
