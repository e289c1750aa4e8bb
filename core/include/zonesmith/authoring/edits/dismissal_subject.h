#pragma once

#include <cstdint>
#include <string_view>

namespace zonesmith {

/// What the subject names in a dismissal of some kind of problem, so that it can follow a rename and go with a removal.
enum class DismissalSubject : std::uint8_t {
    Other, ///< Nothing that edits follow.
    Probe,
    Route,
    Walk,
    Field, ///< Of the first zone.
    Layer,
    RouteOrLayer,      ///< The route with that id, if there is one.
    FieldRouteOrLayer, ///< `Field` where the dismissal names zones, or else `RouteOrLayer`.
};

/// As the check declares it. `Other` for a code that this version does not know.
[[nodiscard]] DismissalSubject dismissalSubjectOf(std::string_view code);

} // namespace zonesmith
