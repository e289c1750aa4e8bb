#pragma once

#include "zonesmith/base/json_reader.h"
#include "zonesmith/model/project.h"

namespace zonesmith {

/// A level that is read for a project, which need not be read again.
struct ListedLevel {
    const Project& project;
    std::size_t level = 0;
};

/// Sets `settings.project`, once the layers have been read. Gives the project, or null if there is none to be had.
[[nodiscard]] std::shared_ptr<const Project> readProjectKey(ObjectReader& root, Settings& settings,
                                                            const ListedLevel* listed);

/// Puts the project's map rules before the level's own. The level must have its link.
void takeSharedMapRules(Settings& settings, const Project& project);

} // namespace zonesmith
