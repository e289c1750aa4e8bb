#pragma once

#include "command_line.h"
#include "real_levels.h"
#include "zonesmith/maps/import.h"

namespace zonesmith::test {

/// From single quotes, because moc misreads raw string literals.
[[nodiscard]] std::string doubleQuoted(std::string text);
[[nodiscard]] Value valueOf(const std::string& singleQuoted);

// Pieces of an LDtk project, in single quotes. `more` is further members, each after a comma.

/// Room and Pond resize, and Pond is round; Guard is 16 by 16. The iid is the name of the kind.
[[nodiscard]] std::string entity(const std::string& kind, const std::string& more);
/// An entity layer with a grid of 16.
[[nodiscard]] std::string things(const std::string& entities, const std::string& more = "");
/// An IntGrid layer with a grid of 8, whose values are 1, wall, and 2, water.
[[nodiscard]] std::string ground(int columns, int rows, const std::string& cells, const std::string& more = "");
/// 320 by 160. The iid is the name.
[[nodiscard]] std::string levelOf(const std::string& name, const std::string& layers, const std::string& more = "");

/// A project of our own, in a temporary folder.
class SampleProject {
public:
    CommandLine folder;

    /// `members` follow the definitions.
    MapSource write(const std::string& members) const;
    /// A free layout of one level that holds `layers`.
    [[nodiscard]] Map read(const std::string& layers, const std::string& levelMore = "") const;
};

/// Throws when there is none.
[[nodiscard]] const MapLayer& layerNamed(const Map& map, const std::string& name);
[[nodiscard]] std::vector<Zone> zonesOf(const Level& level);
/// The message of the FileError that `action` throws, or nothing.
[[nodiscard]] QString refusalOf(const std::function<void()>& action);

} // namespace zonesmith::test
