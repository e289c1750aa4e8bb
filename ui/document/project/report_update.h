#pragma once

#include "file_poller.h"
#include "zonesmith/checks/game_checks.h"

#include <map>
#include <memory>
#include <set>

// Brings a game's report up to date, for no more than what has changed costs.
namespace zonesmith {

/// What a report does not know yet.
struct Staleness {
    bool isUnread = false; ///< The update only reads the levels, so that they show before they are checked.
    bool isUnchecked = false;
    bool hasEditedTabs = false;
    bool mayHaveNewMaps = false;
    std::shared_ptr<const Project> project; ///< Null if it is still the same.
    std::set<std::filesystem::path> files;

    [[nodiscard]] bool empty() const {
        return !isUnread && !isUnchecked && !hasEditedTabs && !mayHaveNewMaps && !project && files.empty();
    }
    void takeBack(const Staleness& earlier);
};

/// By their numbers in the latest project.
using OpenLevels = std::map<std::size_t, std::shared_ptr<const Level>>;

struct ReportUpdate {
    std::shared_ptr<const GameReport> report;
    FileStamps stamps; ///< Of all that it depends on.
};

/// For any thread. `stamps` are of the files that are watched already. Throws Cancelled.
[[nodiscard]] ReportUpdate updateReport(GameReport report, const Staleness& stale, const OpenLevels& open,
                                        FileStamps stamps);

/// What can be shown of `project` at once, from a report on an earlier version of it.
[[nodiscard]] GameReport carriedOver(const GameReport& report, std::shared_ptr<const Project> project);

/// The project's own file, and that of its types.
[[nodiscard]] std::vector<std::filesystem::path> filesOfProject(const Project& project);

} // namespace zonesmith
