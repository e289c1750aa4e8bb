#pragma once

#include "zonesmith/base/api.h"
#include "zonesmith/base/value.h"
#include "zonesmith/base/vec2.h"
#include "zonesmith/model/conflict.h"

namespace zonesmith {

/// A saved sample point, with the ids of the zones that must and must not contain it. A marker is one that the game
/// needs too.
struct Probe {
    std::string id;
    std::string name;
    Vec2 at;
    std::vector<std::string> inside;
    std::vector<std::string> outside;
    Object origin; ///< As for a zone.
    Object unknown;
    std::vector<Conflict> conflicts = {};
    bool isMarker = false;
    // As for a zone. Only a marker's count.
    std::string type = {};
    std::string layer = {};
    std::vector<std::string> tags = {};
    Object properties = {};
    Object kinds = {};

    bool operator==(const Probe&) const = default;

    [[nodiscard]] const std::string& label() const { return name.empty() ? id : name; }
    /// As for a zone.
    [[nodiscard]] ZONESMITH_API std::string title() const;
    [[nodiscard]] bool hasExpectation() const { return !inside.empty() || !outside.empty(); }
};

} // namespace zonesmith
